<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>CodeBreaker</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln intento</numerusform>
            <numerusform>%Ln intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln black</source>
        <translation>
            <numerusform>%Ln negra</numerusform>
            <numerusform>%Ln negras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) still fit</source>
        <translation>
            <numerusform>Queda %Ln código posible</numerusform>
            <numerusform>Quedan %Ln códigos posibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln colour(s)</source>
        <translation>
            <numerusform>%Ln color</numerusform>
            <numerusform>%Ln colores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln intento</numerusform>
            <numerusform>%Ln intentos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln peg(s)</source>
        <translation>
            <numerusform>%Ln ficha</numerusform>
            <numerusform>%Ln fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln white</source>
        <translation>
            <numerusform>%Ln blanca</numerusform>
            <numerusform>%Ln blancas</numerusform>
        </translation>
    </message>
    <message>
        <source>+ {amount} lost to luck</source>
        <translation>+ {amount} por mala suerte</translation>
    </message>
    <message>
        <source>A black mark is a peg of the right colour in the right hole. A white mark is a right colour in a wrong hole. Each hidden peg earns one mark at most, and the order of the marks tells you nothing.</source>
        <translation>Una marca negra es una ficha del color correcto en el hueco correcto. Una marca blanca es un color correcto en otro hueco. Cada ficha oculta da como mucho una marca, y el orden de las marcas no revela nada.</translation>
    </message>
    <message>
        <source>A colour may repeat</source>
        <translation>Un color puede repetirse</translation>
    </message>
    <message>
        <source>A game of logic: find the hidden code</source>
        <translation>Un juego de lógica: descubre el código oculto</translation>
    </message>
    <message>
        <source>A good row</source>
        <translation>Una buena fila</translation>
    </message>
    <message>
        <source>About this program</source>
        <translation>Acerca de este programa</translation>
    </message>
    <message>
        <source>Add a Black Mark</source>
        <translation>Añadir una marca negra</translation>
    </message>
    <message>
        <source>Add a Peg to the Row</source>
        <translation>Añadir una ficha a la fila</translation>
    </message>
    <message>
        <source>Add a White Mark</source>
        <translation>Añadir una marca blanca</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>An independent remake of Code Breaker by Mark Mahieu, which Archimedes World published for RISC OS in 1992.</source>
        <translation>Una versión independiente de Code Breaker, de Mark Mahieu, que Archimedes World publicó para RISC OS en 1992.</translation>
    </message>
    <message>
        <source>Animate pegs and marks</source>
        <translation>Animar fichas y marcas</translation>
    </message>
    <message>
        <source>Any one of these would mend it:</source>
        <translation>Bastaría con una de estas correcciones:</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>At row {row}</source>
        <translation>En la fila {row}</translation>
    </message>
    <message>
        <source>At the end, these codes fitted:</source>
        <translation>Al final eran posibles estos códigos:</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>B</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Back to the Last Game</source>
        <translation>Volver a la última partida</translation>
    </message>
    <message>
        <source>Before this row, these codes fitted:</source>
        <translation>Antes de esta fila eran posibles estos códigos:</translation>
    </message>
    <message>
        <source>Best row</source>
        <translation>Mejor fila</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Black: right colour, right hole</source>
        <translation>Negra: color y hueco correctos</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Both yellows are in the secret, but in other holes.</source>
        <translation>Los dos amarillos están en el secreto, pero en otros huecos.</translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation>Descifra el código</translation>
    </message>
    <message>
        <source>Bulls and cows</source>
        <translation>Toros y vacas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Careful: the best worst case</source>
        <translation>Prudente: el mejor peor caso</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Elección</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>Elegir partida</translation>
    </message>
    <message>
        <source>Choose a Game…</source>
        <translation>Elegir partida…</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Clear the Row</source>
        <translation>Vaciar la fila</translation>
    </message>
    <message>
        <source>Click a peg at the side, then a hole in the current row. When the row is full, click OK. Or type the pegs’ numbers and press Enter.</source>
        <translation>Haz clic en una ficha del lateral y luego en un hueco de la fila actual. Con la fila llena, haz clic en OK. O escribe los números de las fichas y pulsa Intro.</translation>
    </message>
    <message>
        <source>Click a peg, then a hole. Or type the numbers.</source>
        <translation>Pulsa una ficha y luego un hueco. O escribe los números.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Al cerrar</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation>Códigos</translation>
    </message>
    <message>
        <source>Codes that still fit, row by row</source>
        <translation>Códigos posibles, fila a fila</translation>
    </message>
    <message>
        <source>Colour alone</source>
        <translation>Solo el color</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Colours not ruled out</source>
        <translation>Colores no descartados</translation>
    </message>
    <message>
        <source>Colours still possible</source>
        <translation>Colores aún posibles</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Copied {game_id}. Your friend opens it here, as a game ID.</source>
        <translation>{game_id} copiado. Tu amigo lo abre aquí, como ID de partida.</translation>
    </message>
    <message>
        <source>Copy the Row</source>
        <translation>Copiar la fila</translation>
    </message>
    <message>
        <source>Copy the game ID</source>
        <translation>Copiar el ID</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Correct row {row}</source>
        <translation>Corregir la fila {row}</translation>
    </message>
    <message>
        <source>Count the codes that still fit</source>
        <translation>Contar los códigos aún posibles</translation>
    </message>
    <message>
        <source>Cracked in {guesses}</source>
        <translation>Resuelto en {guesses}</translation>
    </message>
    <message>
        <source>Cross Out the Colour</source>
        <translation>Tachar el color</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Daily code</source>
        <translation>Código del día</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Acertijo del día</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>Racha diaria: %Ln día</numerusform>
            <numerusform>Racha diaria: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily, {day}</source>
        <translation>Partida del {day}</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>Enter a secret, and see it cracked.</source>
        <translation>Escribe un secreto y mira cómo lo descifra.</translation>
    </message>
    <message>
        <source>Enter your secret, to have every row’s marks checked.</source>
        <translation>Escribe tu secreto para comprobar las marcas de cada fila.</translation>
    </message>
    <message>
        <source>Every row is marked correctly.</source>
        <translation>Todas las filas están bien marcadas.</translation>
    </message>
    <message>
        <source>Exactly one code fits these rows, and you have one try.</source>
        <translation>Solo un código encaja con estas filas, y tienes un intento.</translation>
    </message>
    <message>
        <source>Expert: the fewest codes left</source>
        <translation>Experto: menos códigos restantes</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Exportar partidas</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {path}</source>
        <translation>
            <numerusform>%Ln partida exportada a {path}</numerusform>
            <numerusform>%Ln partidas exportadas a {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Regular</translation>
    </message>
    <message numerus="yes">
        <source>Fill every hole first: %Ln still empty.</source>
        <translation>
            <numerusform>Llena todos los huecos: queda %Ln vacío.</numerusform>
            <numerusform>Llena todos los huecos: quedan %Ln vacíos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Descubre el código oculto</translation>
    </message>
    <message>
        <source>First click a peg at the side, or type its number.</source>
        <translation>Pulsa primero una ficha del lateral o escribe su número.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>For the menu, click the middle or right mouse button anywhere.</source>
        <translation>Para ver el menú, haz clic con el botón central o derecho en cualquier sitio.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Game ID</source>
        <translation>ID de partida</translation>
    </message>
    <message>
        <source>Games counted</source>
        <translation>Partidas contadas</translation>
    </message>
    <message>
        <source>Games with hints are kept apart from your own record.</source>
        <translation>Las partidas con pistas se cuentan aparte.</translation>
    </message>
    <message>
        <source>Getting ready to think. This happens once…</source>
        <translation>Preparándose para pensar. Solo ocurre una vez…</translation>
    </message>
    <message>
        <source>Give these marks</source>
        <translation>Dar estas marcas</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Buena</translation>
    </message>
    <message>
        <source>Guesses lost to choices, game by game</source>
        <translation>Intentos perdidos por elección, partida a partida</translation>
    </message>
    <message>
        <source>Guesses needed</source>
        <translation>Intentos necesarios</translation>
    </message>
    <message>
        <source>Hand over the keyboard, or send the game’s ID.</source>
        <translation>Cede el teclado o envía el ID de la partida.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Hold the Peg</source>
        <translation>Fijar la ficha</translation>
    </message>
    <message>
        <source>Hole {hole}</source>
        <translation>Hueco {hole}</translation>
    </message>
    <message>
        <source>How many codes fit?</source>
        <translation>¿Cuántos códigos quedan?</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>Imported. New: {added}. Played further: {updated}. Here already: {unchanged}.</source>
        <translation>Importado. Nuevas: {added}. Más avanzadas: {updated}. Ya presentes: {unchanged}.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>En una fila</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>En la partida</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Información</translation>
    </message>
    <message>
        <source>It cannot be the secret, but it finds out more.</source>
        <translation>No puede ser el secreto, pero averigua más.</translation>
    </message>
    <message>
        <source>It could be the secret.</source>
        <translation>Puede ser el secreto.</translation>
    </message>
    <message>
        <source>It could not be the secret: it contradicts {rows}.</source>
        <translation>No podía ser el secreto: contradice {rows}.</translation>
    </message>
    <message>
        <source>It follows that {fact}.</source>
        <translation>Se deduce que {fact}.</translation>
    </message>
    <message>
        <source>It is the only code that fits.</source>
        <translation>Es el único código posible.</translation>
    </message>
    <message>
        <source>Its marks sort the codes into {parts} groups, so at most {largest} will be left.</source>
        <translation>Sus marcas reparten los códigos en {parts} grupos, así que quedarán como mucho {largest}.</translation>
    </message>
    <message>
        <source>Its marks will tell you which code it is.</source>
        <translation>Sus marcas te dirán qué código es.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Luck plays no part in this. Lower is better, and zero is perfect.</source>
        <translation>Aquí no influye la suerte. Menos es mejor, y cero es perfecto.</translation>
    </message>
    <message>
        <source>Lucky marks saved you {guesses}.</source>
        <translation>La suerte en las marcas te ahorró {guesses}.</translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation>Haz un intento</translation>
    </message>
    <message>
        <source>Mark row {row}</source>
        <translation>Marcar la fila {row}</translation>
    </message>
    <message>
        <source>Master: the most information</source>
        <translation>Maestro: más información</translation>
    </message>
    <message>
        <source>Mean guesses</source>
        <translation>Media de intentos</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Mend the marks</source>
        <translation>Arreglar las marcas</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Mis-marked: {rows}.</source>
        <translation>Error en las marcas: {rows}.</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>More than one row is mis-marked.</source>
        <translation>Hay más de una fila mal marcada.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nuevo juego</translation>
    </message>
    <message>
        <source>No code fits</source>
        <translation>Nada encaja</translation>
    </message>
    <message>
        <source>No code fits {rows}.</source>
        <translation>Ningún código encaja con {rows}.</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play is kept here.</source>
        <translation>Aún no hay partidas. Aquí se guardan todas las que juegues.</translation>
    </message>
    <message>
        <source>No secret: it dodges for as long as it honestly can.</source>
        <translation>Sin secreto: esquiva mientras puede sin hacer trampas.</translation>
    </message>
    <message>
        <source>Not cracked</source>
        <translation>Sin resolver</translation>
    </message>
    <message>
        <source>Not saving. Your games were saved by a newer Code Breaker, and are untouched in {path}</source>
        <translation>No se está guardando. Tus partidas son de un Code Breaker más reciente y siguen intactas en {path}</translation>
    </message>
    <message>
        <source>Not saving: {path} cannot be written ({reason}).</source>
        <translation>No se está guardando: no se puede escribir {path} ({reason}).</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>On the pegs</source>
        <translation>En las fichas</translation>
    </message>
    <message>
        <source>One yellow is in place. A second yellow and the blue are not. The third yellow earns nothing.</source>
        <translation>Un amarillo está en su sitio. Otro amarillo y el azul, no. El tercer amarillo no da nada.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open a game ID</source>
        <translation>Abrir un ID de partida</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Par {par} + {choices} lost to choices {luck} = {outcome}</source>
        <translation>Par {par} + {choices} por tus elecciones {luck} = {outcome}</translation>
    </message>
    <message>
        <source>Par: perfect play needs {guesses} guesses on average.</source>
        <translation>Par: el juego perfecto necesita {guesses} intentos de media.</translation>
    </message>
    <message>
        <source>Peg {digit}: {colour}</source>
        <translation>Ficha {digit}: {colour}</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Pegs go in row {row}.</source>
        <translation>Las fichas van en la fila {row}.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecta</translation>
    </message>
    <message>
        <source>Perfect: the fewest guesses on average</source>
        <translation>Perfecto: menos intentos de media</translation>
    </message>
    <message>
        <source>Place the best row</source>
        <translation>Colocar la mejor fila</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>Play the game that a friend sent you.</source>
        <translation>Juega la partida que te ha enviado un amigo.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Propósito</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Acertijo</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Read the marks</source>
        <translation>Lee las marcas</translation>
    </message>
    <message>
        <source>Remove the Peg</source>
        <translation>Quitar la ficha</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>Repetir desde aquí</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Revealed</source>
        <translation>Revelado</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic derecho</translation>
    </message>
    <message>
        <source>Row {number} cost {loss} guesses: another row would have narrowed the codes down faster.</source>
        <translation>La fila {number} costó {loss} intentos: otra habría descartado códigos más deprisa.</translation>
    </message>
    <message>
        <source>Row {number} cost {loss} guesses: only one code fitted.</source>
        <translation>La fila {number} costó {loss} intentos: solo quedaba un código.</translation>
    </message>
    <message>
        <source>Row {number} earns {marks}, not {given}.</source>
        <translation>La fila {number} merece {marks}, no {given}.</translation>
    </message>
    <message>
        <source>Row {number} is not marked yet: {marks}</source>
        <translation>La fila {number} aún no está marcada: {marks}</translation>
    </message>
    <message>
        <source>Row {number} was a perfect choice.</source>
        <translation>La fila {number} fue una elección perfecta.</translation>
    </message>
    <message>
        <source>Row {number} was as good as any that the coach found.</source>
        <translation>La fila {number} fue tan buena como cualquiera de las que halló el entrenador.</translation>
    </message>
    <message>
        <source>Row {number} was the last chance to win.</source>
        <translation>La fila {number} era la última oportunidad de ganar.</translation>
    </message>
    <message>
        <source>Row {number}: {code}. {marks}</source>
        <translation>Fila {number}: {code}. {marks}</translation>
    </message>
    <message>
        <source>Row {number}: {marks}</source>
        <translation>Fila {number}: {marks}</translation>
    </message>
    <message>
        <source>Row {row} of {rows}</source>
        <translation>Fila {row} de {rows}</translation>
    </message>
    <message>
        <source>Row {row}, hole {hole}: {peg}</source>
        <translation>Fila {row}, hueco {hole}: {peg}</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Secret peg {hole}: {peg}</source>
        <translation>Ficha secreta {hole}: {peg}</translation>
    </message>
    <message>
        <source>Change the Colour</source>
        <translation>Cambiar el color</translation>
    </message>
    <message>
        <source>A colour cannot repeat on this board.</source>
        <translation>En este tablero no se puede repetir un color.</translation>
    </message>
    <message>
        <source>Close the Panel</source>
        <translation>Cerrar el panel</translation>
    </message>
    <message>
        <source>Copied to the clipboard. It shows no colours.</source>
        <translation>Copiado al portapapeles, sin los colores.</translation>
    </message>
    <message>
        <source>Cross Out That Colour</source>
        <translation>Tachar ese color</translation>
    </message>
    <message>
        <source>Hold, Cross Out or Copy</source>
        <translation>Fijar, tachar o copiar</translation>
    </message>
    <message>
        <source>Move Along the Row</source>
        <translation>Moverse por la fila</translation>
    </message>
    <message>
        <source>Pick, Place or Press</source>
        <translation>Elegir, colocar o pulsar</translation>
    </message>
    <message>
        <source>Place a Peg</source>
        <translation>Colocar una ficha</translation>
    </message>
    <message>
        <source>Place, Swap or Remove a Peg</source>
        <translation>Colocar, cambiar o quitar una ficha</translation>
    </message>
    <message>
        <source>Send the Row</source>
        <translation>Enviar la fila</translation>
    </message>
    <message>
        <source>Set a code for a friend</source>
        <translation>Poner un código a un amigo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Show a deduction</source>
        <translation>Mostrar una deducción</translation>
    </message>
    <message>
        <source>Show best row</source>
        <translation>Ver la mejor fila</translation>
    </message>
    <message>
        <source>Show the possible colours</source>
        <translation>Mostrar los colores posibles</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Stay in the system tray, if there is one</source>
        <translation>Quedarse en la bandeja del sistema, si la hay</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Estricto</translation>
    </message>
    <message>
        <source>Strict: every guess must fit the marks</source>
        <translation>Estricto: cada intento debe encajar</translation>
    </message>
    <message>
        <source>Strong: the most possible answers</source>
        <translation>Fuerte: más respuestas posibles</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Súper</translation>
    </message>
    <message>
        <source>Suppose that this is the secret.</source>
        <translation>Supón que este es el secreto.</translation>
    </message>
    <message>
        <source>Tell the Secret</source>
        <translation>Decir el secreto</translation>
    </message>
    <message>
        <source>Tell the secret…</source>
        <translation>Decir el secreto…</translation>
    </message>
    <message>
        <source>That contradicts row {row}. In a strict game, every guess must fit.</source>
        <translation>Eso contradice la fila {row}. En modo estricto, cada intento debe encajar.</translation>
    </message>
    <message>
        <source>That day has not come yet.</source>
        <translation>Ese día aún no ha llegado.</translation>
    </message>
    <message>
        <source>That is not a game ID. Check its twelve letters and digits.</source>
        <translation>Eso no es un ID de partida. Revisa sus doce letras y cifras.</translation>
    </message>
    <message>
        <source>That would end the game at row {row}. If so, tell the secret.</source>
        <translation>La partida acabaría en la fila {row}. Si es así, di el secreto.</translation>
    </message>
    <message>
        <source>The Code Breaker developers</source>
        <translation>El equipo de Code Breaker</translation>
    </message>
    <message>
        <source>The adversary</source>
        <translation>El adversario</translation>
    </message>
    <message>
        <source>The best row</source>
        <translation>La mejor fila</translation>
    </message>
    <message>
        <source>The best row that could win at once needs {guesses}.</source>
        <translation>La mejor fila que podría ganar ya necesita {guesses}.</translation>
    </message>
    <message>
        <source>The coach stopped before it had an answer. Please try again.</source>
        <translation>El entrenador se detuvo antes de responder. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The colours go from 1 to {last}.</source>
        <translation>Los colores van del 1 al {last}.</translation>
    </message>
    <message>
        <source>The computer cannot see your secret.</source>
        <translation>El ordenador no ve tu secreto.</translation>
    </message>
    <message numerus="yes">
        <source>The computer found your secret in %Ln guess(es).</source>
        <translation>
            <numerusform>El ordenador halló tu secreto en %Ln intento.</numerusform>
            <numerusform>El ordenador halló tu secreto en %Ln intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer guesses {code}.</source>
        <translation>El ordenador propone {code}.</translation>
    </message>
    <message>
        <source>The computer guesses, and you give the marks.</source>
        <translation>El ordenador propone y tú das las marcas.</translation>
    </message>
    <message>
        <source>The computer hides a row of coloured pegs, and a colour may appear more than once. Find it before your attempts run out.</source>
        <translation>El ordenador esconde una fila de fichas de colores, y un color puede salir más de una vez. Descúbrela antes de agotar tus intentos.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. Every game that could be read is back, and the old file is kept as {path}</source>
        <translation>El archivo de partidas estaba dañado. Se han recuperado todas las legibles, y el archivo antiguo se guarda como {path}</translation>
    </message>
    <message>
        <source>The game is over, and the secret was not found.</source>
        <translation>La partida ha terminado sin hallar el secreto.</translation>
    </message>
    <message>
        <source>The game of 1992: find the hidden pegs.</source>
        <translation>El juego de 1992: descubre las fichas ocultas.</translation>
    </message>
    <message>
        <source>The marks so far settle nothing simple about any colour or hole.</source>
        <translation>Las marcas aún no aclaran nada sencillo sobre ningún color ni hueco.</translation>
    </message>
    <message>
        <source>The rows are given. One code fits, and you have one try.</source>
        <translation>Las filas vienen dadas. Un solo código, un solo intento.</translation>
    </message>
    <message>
        <source>The same puzzle for everyone, each day.</source>
        <translation>El mismo acertijo para todos, cada día.</translation>
    </message>
    <message>
        <source>The same secret for everyone, each day.</source>
        <translation>El mismo secreto para todos, cada día.</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>El secreto</translation>
    </message>
    <message>
        <source>The secret has one red, so only one red is marked.</source>
        <translation>El secreto tiene un rojo, así que solo se marca un rojo.</translation>
    </message>
    <message>
        <source>The secret was {code}.</source>
        <translation>El secreto era {code}.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>There is no earlier game.</source>
        <translation>No hay ninguna partida anterior.</translation>
    </message>
    <message>
        <source>There is no secret yet. Corner it.</source>
        <translation>Aún no hay secreto. Acorrálalo.</translation>
    </message>
    <message>
        <source>Think of a code, and mark this guess.</source>
        <translation>Piensa un código y marca este intento.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>This board: {size}.</source>
        <translation>Este tablero: {size}.</translation>
    </message>
    <message>
        <source>This cannot be the secret: it contradicts row {row}.</source>
        <translation>Esto no puede ser el secreto: contradice la fila {row}.</translation>
    </message>
    <message>
        <source>This chart begins once two games have an exact review.</source>
        <translation>Este gráfico empieza cuando dos partidas tengan un análisis exacto.</translation>
    </message>
    <message>
        <source>This game is over. New Game starts another.</source>
        <translation>Esta partida ha terminado. «Nuevo juego» empieza otra.</translation>
    </message>
    <message>
        <source>This level needs a board of at least {limit} codes, and this one has {codes}.</source>
        <translation>Este nivel necesita un tablero de al menos {limit} códigos, y este tiene {codes}.</translation>
    </message>
    <message>
        <source>This needs a board of at most {limit} codes, and this one has {codes}.</source>
        <translation>Hace falta un tablero de como mucho {limit} códigos, y este tiene {codes}.</translation>
    </message>
    <message>
        <source>Today’s Code</source>
        <translation>Código de hoy</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Unfinished games only</source>
        <translation>Solo partidas sin terminar</translation>
    </message>
    <message>
        <source>Unlucky marks cost you {guesses}.</source>
        <translation>La mala suerte en las marcas te costó {guesses}.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Visit Earlier Rows</source>
        <translation>Recorrer las filas jugadas</translation>
    </message>
    <message>
        <source>W</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Warn me when a row cannot be the secret</source>
        <translation>Avisar si una fila no puede ser el secreto</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Mirar al ordenador</translation>
    </message>
    <message>
        <source>White: right colour, wrong hole</source>
        <translation>Blanca: color correcto, otro hueco</translation>
    </message>
    <message>
        <source>With either of these, a game counts as assisted.</source>
        <translation>Con cualquiera de las dos, la partida cuenta como ayudada.</translation>
    </message>
    <message>
        <source>With it, you need {guesses} more guesses on average.</source>
        <translation>Con ella necesitas {guesses} intentos más de media.</translation>
    </message>
    <message>
        <source>With the mouse</source>
        <translation>Con el ratón</translation>
    </message>
    <message>
        <source>With the steps so far, {sentence}</source>
        <translation>Con los pasos anteriores, {sentence}</translation>
    </message>
    <message>
        <source>Without repeats, {pegs} pegs need at least {pegs} colours.</source>
        <translation>Sin repeticiones, {pegs} fichas necesitan al menos {pegs} colores.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>You can place other pegs over the computer’s. Click earlier marks to correct them.</source>
        <translation>Puedes cambiar las fichas del ordenador. Pulsa marcas anteriores para corregirlas.</translation>
    </message>
    <message>
        <source>You keep the secret</source>
        <translation>Tú guardas el secreto</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln guess(es).</source>
        <translation>
            <numerusform>Has ganado en %Ln intento.</numerusform>
            <numerusform>Has ganado en %Ln intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your answer contradicts {rows}.</source>
        <translation>Tu respuesta contradice {rows}.</translation>
    </message>
    <message>
        <source>Your game is waiting here. Click to play on. Settings can turn this off.</source>
        <translation>Tu partida te espera aquí. Haz clic para seguir. Puedes desactivarlo en Ajustes.</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>Tus marcas</translation>
    </message>
    <message>
        <source>an estimated {guesses}</source>
        <translation>aproximadamente {guesses}</translation>
    </message>
    <message numerus="yes">
        <source>at least %Ln peg(s) must be {colours}</source>
        <translation>
            <numerusform>el {colours} sale al menos %Ln vez</numerusform>
            <numerusform>el {colours} sale al menos %Ln veces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln peg(s) can be {colours}</source>
        <translation>
            <numerusform>el {colours} sale como mucho %Ln vez</numerusform>
            <numerusform>el {colours} sale como mucho %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>tachada</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacío</translation>
    </message>
    <message numerus="yes">
        <source>exactly %Ln peg(s) must be {colours}</source>
        <translation>
            <numerusform>el {colours} sale exactamente %Ln vez</numerusform>
            <numerusform>el {colours} sale exactamente %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>held</source>
        <translation>fijada</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>hole {hole} must be {colours}</source>
        <translation>el hueco {hole} tiene que ser {colours}</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>sin repetir</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>elegida</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>la fila {number}</translation>
    </message>
    <message>
        <source>rows {numbers}</source>
        <translation>las filas {numbers}</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>plateado</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resuelto</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>the secret has exactly {count} of the colours {colours}</source>
        <translation>el secreto tiene exactamente {count} de los colores {colours}</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message numerus="yes">
        <source>{colours} cannot be in hole {hole}</source>
        <translation>
            <numerusform>el {colours} no va en el hueco {hole}</numerusform>
            <numerusform>los colores {colours} no van en el hueco {hole}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{colours} is/are ruled out</source>
        <translation>
            <numerusform>el {colours} queda descartado</numerusform>
            <numerusform>los colores {colours} quedan descartados</numerusform>
        </translation>
    </message>
    <message>
        <source>{marks} cannot occur with {pegs} pegs.</source>
        <translation>{marks}: imposible con {pegs} fichas.</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
    <message>
        <source>{played} played + {more} still needed</source>
        <translation>{played} ya + {more} por jugar</translation>
    </message>
    <message numerus="yes">
        <source>{rows} show(s) that {fact}.</source>
        <translation>
            <numerusform>{rows} muestra que {fact}.</numerusform>
            <numerusform>{rows} muestran que {fact}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{sentence} (estimated)</source>
        <translation>{sentence} (estimado)</translation>
    </message>
    <message>
        <source>{sign} {amount} for the adversary’s replies</source>
        <translation>{sign} {amount} por las respuestas del adversario</translation>
    </message>
    <message>
        <source>− {amount} saved by luck</source>
        <translation>− {amount} por buena suerte</translation>
    </message>
</context>
</TS>
