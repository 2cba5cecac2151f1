<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>CodeBreaker</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln Versuch</numerusform>
            <numerusform>%Ln Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln black</source>
        <translation>
            <numerusform>%Ln schwarz</numerusform>
            <numerusform>%Ln schwarz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) still fit</source>
        <translation>
            <numerusform>%Ln Code passt noch</numerusform>
            <numerusform>%Ln Codes passen noch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln colour(s)</source>
        <translation>
            <numerusform>%Ln Farbe</numerusform>
            <numerusform>%Ln Farben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln Versuch</numerusform>
            <numerusform>%Ln Versuche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln peg(s)</source>
        <translation>
            <numerusform>%Ln Stift</numerusform>
            <numerusform>%Ln Stifte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln white</source>
        <translation>
            <numerusform>%Ln weiß</numerusform>
            <numerusform>%Ln weiß</numerusform>
        </translation>
    </message>
    <message>
        <source>+ {amount} lost to luck</source>
        <translation>+ {amount} durch Pech</translation>
    </message>
    <message>
        <source>A black mark is a peg of the right colour in the right hole. A white mark is a right colour in a wrong hole. Each hidden peg earns one mark at most, and the order of the marks tells you nothing.</source>
        <translation>Eine schwarze Marke steht für einen Stift der richtigen Farbe im richtigen Loch, eine weiße für eine richtige Farbe im falschen Loch. Jeder verdeckte Stift zählt höchstens einmal, und die Reihenfolge der Marken verrät nichts.</translation>
    </message>
    <message>
        <source>A colour may repeat</source>
        <translation>Farben dürfen sich wiederholen</translation>
    </message>
    <message>
        <source>A game of logic: find the hidden code</source>
        <translation>Ein Logikspiel: Finde den verborgenen Code</translation>
    </message>
    <message>
        <source>A good row</source>
        <translation>Eine gute Reihe</translation>
    </message>
    <message>
        <source>About this program</source>
        <translation>Über dieses Programm</translation>
    </message>
    <message>
        <source>Add a Black Mark</source>
        <translation>Schwarze Marke hinzufügen</translation>
    </message>
    <message>
        <source>Add a Peg to the Row</source>
        <translation>Stift in die Reihe setzen</translation>
    </message>
    <message>
        <source>Add a White Mark</source>
        <translation>Weiße Marke hinzufügen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>An independent remake of Code Breaker by Mark Mahieu, which Archimedes World published for RISC OS in 1992.</source>
        <translation>Ein unabhängiges Remake von Mark Mahieus Code Breaker, das Archimedes World 1992 für RISC OS veröffentlichte.</translation>
    </message>
    <message>
        <source>Animate pegs and marks</source>
        <translation>Stifte und Marken animieren</translation>
    </message>
    <message>
        <source>Any one of these would mend it:</source>
        <translation>Jede dieser Korrekturen würde genügen:</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>At row {row}</source>
        <translation>In Reihe {row}</translation>
    </message>
    <message>
        <source>At the end, these codes fitted:</source>
        <translation>Am Ende passten diese Codes:</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>B</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Back to the Last Game</source>
        <translation>Zurück zum letzten Spiel</translation>
    </message>
    <message>
        <source>Before this row, these codes fitted:</source>
        <translation>Vor dieser Reihe passten diese Codes:</translation>
    </message>
    <message>
        <source>Best row</source>
        <translation>Beste Reihe</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Black: right colour, right hole</source>
        <translation>Schwarz: Farbe und Loch stimmen</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Both yellows are in the secret, but in other holes.</source>
        <translation>Beide gelben Stifte kommen vor, aber in anderen Löchern.</translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation>Knacke den Code</translation>
    </message>
    <message>
        <source>Bulls and cows</source>
        <translation>Bullen und Kühe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Careful: the best worst case</source>
        <translation>Vorsichtig: bester Extremfall</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Choose a Game…</source>
        <translation>Spiel wählen&#xa0;…</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Clear the Row</source>
        <translation>Reihe leeren</translation>
    </message>
    <message>
        <source>Click a peg at the side, then a hole in the current row. When the row is full, click OK. Or type the pegs’ numbers and press Enter.</source>
        <translation>Klicke auf einen Stift am Rand und dann auf ein Loch der aktuellen Reihe. Ist die Reihe voll, klicke auf OK. Oder tippe die Nummern der Stifte und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Click a peg, then a hole. Or type the numbers.</source>
        <translation>Klicke auf einen Stift, dann auf ein Loch. Oder tippe die Zahlen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>Beim Schließen</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation>Übrige Codes</translation>
    </message>
    <message>
        <source>Codes that still fit, row by row</source>
        <translation>Noch passende Codes, Reihe für Reihe</translation>
    </message>
    <message>
        <source>Colour alone</source>
        <translation>Nur die Farbe</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Colours not ruled out</source>
        <translation>Nicht ausgeschlossene Farben</translation>
    </message>
    <message>
        <source>Colours still possible</source>
        <translation>Noch mögliche Farben</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Copied {game_id}. Your friend opens it here, as a game ID.</source>
        <translation>{game_id} kopiert. Wer mitspielt, öffnet sie hier als Spiel-ID.</translation>
    </message>
    <message>
        <source>Copy the Row</source>
        <translation>Reihe kopieren</translation>
    </message>
    <message>
        <source>Copy the game ID</source>
        <translation>Spiel-ID kopieren</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Correct row {row}</source>
        <translation>Reihe {row} korrigieren</translation>
    </message>
    <message>
        <source>Count the codes that still fit</source>
        <translation>Noch passende Codes zählen</translation>
    </message>
    <message>
        <source>Cracked in {guesses}</source>
        <translation>Geknackt in {guesses}</translation>
    </message>
    <message>
        <source>Cross Out the Colour</source>
        <translation>Farbe streichen</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Daily code</source>
        <translation>Code des Tages</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>Tagesserie: %Ln Tag</numerusform>
            <numerusform>Tagesserie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily, {day}</source>
        <translation>Tagesspiel, {day}</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Enter a secret, and see it cracked.</source>
        <translation>Gib einen Code ein und sieh zu, wie er geknackt wird.</translation>
    </message>
    <message>
        <source>Enter your secret, to have every row’s marks checked.</source>
        <translation>Gib deinen Geheimcode ein, um die Marken jeder Reihe zu prüfen.</translation>
    </message>
    <message>
        <source>Every row is marked correctly.</source>
        <translation>Alle Reihen sind richtig bewertet.</translation>
    </message>
    <message>
        <source>Exactly one code fits these rows, and you have one try.</source>
        <translation>Genau ein Code passt zu diesen Reihen, und du hast einen Versuch.</translation>
    </message>
    <message>
        <source>Expert: the fewest codes left</source>
        <translation>Experte: wenigste übrige Codes</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Spiele exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {path}</source>
        <translation>
            <numerusform>%Ln Spiel exportiert nach {path}</numerusform>
            <numerusform>%Ln Spiele exportiert nach {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Mäßig</translation>
    </message>
    <message numerus="yes">
        <source>Fill every hole first: %Ln still empty.</source>
        <translation>
            <numerusform>Fülle erst alle Löcher: %Ln ist noch leer.</numerusform>
            <numerusform>Fülle erst alle Löcher: %Ln sind noch leer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Finde den verborgenen Code</translation>
    </message>
    <message>
        <source>First click a peg at the side, or type its number.</source>
        <translation>Klicke zuerst auf einen Stift am Rand oder tippe seine Nummer.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>For the menu, click the middle or right mouse button anywhere.</source>
        <translation>Das Menü öffnest du überall mit der mittleren oder rechten Maustaste.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Game ID</source>
        <translation>Spiel-ID</translation>
    </message>
    <message>
        <source>Games counted</source>
        <translation>Gezählte Spiele</translation>
    </message>
    <message>
        <source>Games with hints are kept apart from your own record.</source>
        <translation>Spiele mit Tipps zählen getrennt von deiner eigenen Bilanz.</translation>
    </message>
    <message>
        <source>Getting ready to think. This happens once…</source>
        <translation>Die einmalige Vorbereitung läuft&#xa0;…</translation>
    </message>
    <message>
        <source>Give these marks</source>
        <translation>So bewerten</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Guesses lost to choices, game by game</source>
        <translation>Durch die Wahl verlorene Versuche, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Guesses needed</source>
        <translation>Benötigte Versuche</translation>
    </message>
    <message>
        <source>Hand over the keyboard, or send the game’s ID.</source>
        <translation>Gib die Tastatur weiter oder verschicke die Spiel-ID.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Hold the Peg</source>
        <translation>Stift festhalten</translation>
    </message>
    <message>
        <source>Hole {hole}</source>
        <translation>Loch {hole}</translation>
    </message>
    <message>
        <source>How many codes fit?</source>
        <translation>Wie viele Codes passen?</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Spiele importieren</translation>
    </message>
    <message>
        <source>Imported. New: {added}. Played further: {updated}. Here already: {unchanged}.</source>
        <translation>Importiert. Neu: {added}. Weitergespielt: {updated}. Schon vorhanden: {unchanged}.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren&#xa0;…</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>In einer Reihe</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>It cannot be the secret, but it finds out more.</source>
        <translation>Sie kann nicht der Geheimcode sein, bringt aber mehr in Erfahrung.</translation>
    </message>
    <message>
        <source>It could be the secret.</source>
        <translation>Sie könnte der Geheimcode sein.</translation>
    </message>
    <message>
        <source>It could not be the secret: it contradicts {rows}.</source>
        <translation>Sie konnte nicht der Geheimcode sein: Sie widerspricht {rows}.</translation>
    </message>
    <message>
        <source>It follows that {fact}.</source>
        <translation>Daraus folgt, dass {fact}.</translation>
    </message>
    <message>
        <source>It is the only code that fits.</source>
        <translation>Sie ist der einzige Code, der passt.</translation>
    </message>
    <message>
        <source>Its marks sort the codes into {parts} groups, so at most {largest} will be left.</source>
        <translation>Ihre Marken teilen die Codes in {parts} Gruppen, sodass höchstens {largest} übrig bleiben.</translation>
    </message>
    <message>
        <source>Its marks will tell you which code it is.</source>
        <translation>Ihre Marken verraten dir, welcher Code es ist.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Luck plays no part in this. Lower is better, and zero is perfect.</source>
        <translation>Glück zählt hier nicht. Weniger ist besser, null ist perfekt.</translation>
    </message>
    <message>
        <source>Lucky marks saved you {guesses}.</source>
        <translation>Glückliche Marken sparten dir {guesses}.</translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Mark row {row}</source>
        <translation>Reihe {row} bewerten</translation>
    </message>
    <message>
        <source>Master: the most information</source>
        <translation>Meister: meiste Information</translation>
    </message>
    <message>
        <source>Mean guesses</source>
        <translation>Versuche im Mittel</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Mend the marks</source>
        <translation>Marken berichtigen</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Mis-marked: {rows}.</source>
        <translation>Falsch bewertet: {rows}.</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>More than one row is mis-marked.</source>
        <translation>Mehr als eine Reihe ist falsch bewertet.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>No code fits</source>
        <translation>Kein Code passt</translation>
    </message>
    <message>
        <source>No code fits {rows}.</source>
        <translation>Kein Code passt zu {rows}.</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play is kept here.</source>
        <translation>Noch keine Spiele. Jedes deiner Spiele wird hier aufbewahrt.</translation>
    </message>
    <message>
        <source>No secret: it dodges for as long as it honestly can.</source>
        <translation>Kein Geheimcode: Er weicht aus, solange es ehrlich geht.</translation>
    </message>
    <message>
        <source>Not cracked</source>
        <translation>Nicht geknackt</translation>
    </message>
    <message>
        <source>Not saving. Your games were saved by a newer Code Breaker, and are untouched in {path}</source>
        <translation>Es wird nicht gespeichert. Deine Spiele stammen von einem neueren Code Breaker und liegen unverändert in {path}</translation>
    </message>
    <message>
        <source>Not saving: {path} cannot be written ({reason}).</source>
        <translation>Es wird nicht gespeichert: {path} ist nicht beschreibbar ({reason}).</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>On the pegs</source>
        <translation>Auf den Stiften</translation>
    </message>
    <message>
        <source>One yellow is in place. A second yellow and the blue are not. The third yellow earns nothing.</source>
        <translation>Ein gelber sitzt richtig. Ein zweiter gelber und der blaue sitzen falsch. Der dritte gelbe zählt nicht.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open a game ID</source>
        <translation>Spiel-ID öffnen</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Par {par} + {choices} lost to choices {luck} = {outcome}</source>
        <translation>Par {par} + {choices} durch deine Wahl {luck} = {outcome}</translation>
    </message>
    <message>
        <source>Par: perfect play needs {guesses} guesses on average.</source>
        <translation>Par: Perfektes Spiel braucht im Mittel {guesses} Versuche.</translation>
    </message>
    <message>
        <source>Peg {digit}: {colour}</source>
        <translation>Stift {digit}: {colour}</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>Stifte</translation>
    </message>
    <message>
        <source>Pegs go in row {row}.</source>
        <translation>Stifte gehören in Reihe {row}.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Perfect: the fewest guesses on average</source>
        <translation>Perfekt: wenigste Versuche im Mittel</translation>
    </message>
    <message>
        <source>Place the best row</source>
        <translation>Beste Reihe setzen</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Play the game that a friend sent you.</source>
        <translation>Spiele das Spiel, das dir jemand geschickt hat.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Read the marks</source>
        <translation>Die Marken lesen</translation>
    </message>
    <message>
        <source>Remove the Peg</source>
        <translation>Stift entfernen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>Ab hier noch mal</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Revealed</source>
        <translation>Aufgedeckt</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Rechtsklick</translation>
    </message>
    <message>
        <source>Row {number} cost {loss} guesses: another row would have narrowed the codes down faster.</source>
        <translation>Reihe {number} kostete {loss} Versuche: Eine andere hätte die Codes schneller eingegrenzt.</translation>
    </message>
    <message>
        <source>Row {number} cost {loss} guesses: only one code fitted.</source>
        <translation>Reihe {number} kostete {loss} Versuche: Nur ein Code passte noch.</translation>
    </message>
    <message>
        <source>Row {number} earns {marks}, not {given}.</source>
        <translation>Reihe {number} verdient {marks} statt {given}.</translation>
    </message>
    <message>
        <source>Row {number} is not marked yet: {marks}</source>
        <translation>Reihe {number} ist noch nicht bewertet: {marks}</translation>
    </message>
    <message>
        <source>Row {number} was a perfect choice.</source>
        <translation>Reihe {number} war eine perfekte Wahl.</translation>
    </message>
    <message>
        <source>Row {number} was as good as any that the coach found.</source>
        <translation>Reihe {number} war so gut wie jede, die der Trainer fand.</translation>
    </message>
    <message>
        <source>Row {number} was the last chance to win.</source>
        <translation>Reihe {number} war die letzte Chance auf den Sieg.</translation>
    </message>
    <message>
        <source>Row {number}: {code}. {marks}</source>
        <translation>Reihe {number}: {code}. {marks}</translation>
    </message>
    <message>
        <source>Row {number}: {marks}</source>
        <translation>Reihe {number}: {marks}</translation>
    </message>
    <message>
        <source>Row {row} of {rows}</source>
        <translation>Reihe {row} von {rows}</translation>
    </message>
    <message>
        <source>Row {row}, hole {hole}: {peg}</source>
        <translation>Reihe {row}, Loch {hole}: {peg}</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Secret peg {hole}: {peg}</source>
        <translation>Geheimer Stift {hole}: {peg}</translation>
    </message>
    <message>
        <source>Change the Colour</source>
        <translation>Farbe wechseln</translation>
    </message>
    <message>
        <source>A colour cannot repeat on this board.</source>
        <translation>Auf diesem Brett darf sich keine Farbe wiederholen.</translation>
    </message>
    <message>
        <source>Close the Panel</source>
        <translation>Seitenleiste schließen</translation>
    </message>
    <message>
        <source>Copied to the clipboard. It shows no colours.</source>
        <translation>In die Zwischenablage kopiert, ohne die Farben.</translation>
    </message>
    <message>
        <source>Cross Out That Colour</source>
        <translation>Diese Farbe streichen</translation>
    </message>
    <message>
        <source>Hold, Cross Out or Copy</source>
        <translation>Festhalten, streichen oder kopieren</translation>
    </message>
    <message>
        <source>Move Along the Row</source>
        <translation>In der Reihe bewegen</translation>
    </message>
    <message>
        <source>Pick, Place or Press</source>
        <translation>Wählen, setzen oder drücken</translation>
    </message>
    <message>
        <source>Place a Peg</source>
        <translation>Stift setzen</translation>
    </message>
    <message>
        <source>Place, Swap or Remove a Peg</source>
        <translation>Stift setzen, tauschen oder entfernen</translation>
    </message>
    <message>
        <source>Send the Row</source>
        <translation>Reihe abgeben</translation>
    </message>
    <message>
        <source>Set a code for a friend</source>
        <translation>Code für andere stellen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Show a deduction</source>
        <translation>Eine Folgerung zeigen</translation>
    </message>
    <message>
        <source>Show best row</source>
        <translation>Beste Reihe zeigen</translation>
    </message>
    <message>
        <source>Show the possible colours</source>
        <translation>Mögliche Farben zeigen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Stay in the system tray, if there is one</source>
        <translation>Im Infobereich bleiben, falls vorhanden</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Strict: every guess must fit the marks</source>
        <translation>Streng: Jeder Versuch muss passen</translation>
    </message>
    <message>
        <source>Strong: the most possible answers</source>
        <translation>Stark: meiste mögliche Antworten</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Suppose that this is the secret.</source>
        <translation>Angenommen, dies ist der Geheimcode.</translation>
    </message>
    <message>
        <source>Tell the Secret</source>
        <translation>Geheimcode verraten</translation>
    </message>
    <message>
        <source>Tell the secret…</source>
        <translation>Geheimcode verraten&#xa0;…</translation>
    </message>
    <message>
        <source>That contradicts row {row}. In a strict game, every guess must fit.</source>
        <translation>Das widerspricht Reihe {row}. Im strengen Spiel muss jeder Versuch passen.</translation>
    </message>
    <message>
        <source>That day has not come yet.</source>
        <translation>Dieser Tag ist noch nicht gekommen.</translation>
    </message>
    <message>
        <source>That is not a game ID. Check its twelve letters and digits.</source>
        <translation>Das ist keine Spiel-ID. Prüfe ihre zwölf Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>That would end the game at row {row}. If so, tell the secret.</source>
        <translation>Damit wäre das Spiel in Reihe {row} zu Ende. Wenn das stimmt, verrate den Code.</translation>
    </message>
    <message>
        <source>The Code Breaker developers</source>
        <translation>Das Code-Breaker-Team</translation>
    </message>
    <message>
        <source>The adversary</source>
        <translation>Der Gegenspieler</translation>
    </message>
    <message>
        <source>The best row</source>
        <translation>Die beste Reihe</translation>
    </message>
    <message>
        <source>The best row that could win at once needs {guesses}.</source>
        <translation>Die beste Reihe, die sofort gewinnen könnte, braucht {guesses}.</translation>
    </message>
    <message>
        <source>The coach stopped before it had an answer. Please try again.</source>
        <translation>Der Trainer brach ab, bevor er eine Antwort hatte. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The colours go from 1 to {last}.</source>
        <translation>Die Farben gehen von 1 bis {last}.</translation>
    </message>
    <message>
        <source>The computer cannot see your secret.</source>
        <translation>Der Computer sieht deinen Code nicht.</translation>
    </message>
    <message numerus="yes">
        <source>The computer found your secret in %Ln guess(es).</source>
        <translation>
            <numerusform>Der Computer fand deinen Code in %Ln Versuch.</numerusform>
            <numerusform>Der Computer fand deinen Code in %Ln Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer guesses {code}.</source>
        <translation>Der Computer rät {code}.</translation>
    </message>
    <message>
        <source>The computer guesses, and you give the marks.</source>
        <translation>Der Computer rät, und du bewertest.</translation>
    </message>
    <message>
        <source>The computer hides a row of coloured pegs, and a colour may appear more than once. Find it before your attempts run out.</source>
        <translation>Der Computer verbirgt eine Reihe farbiger Stifte; eine Farbe kann mehrmals vorkommen. Finde sie, bevor dir die Versuche ausgehen.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. Every game that could be read is back, and the old file is kept as {path}</source>
        <translation>Die Datei der gespeicherten Spiele war beschädigt. Alle lesbaren Spiele sind wieder da; die alte Datei liegt unter {path}</translation>
    </message>
    <message>
        <source>The game is over, and the secret was not found.</source>
        <translation>Das Spiel ist zu Ende, und der Code wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The game of 1992: find the hidden pegs.</source>
        <translation>Das Spiel von 1992: Finde die verdeckten Stifte.</translation>
    </message>
    <message>
        <source>The marks so far settle nothing simple about any colour or hole.</source>
        <translation>Aus den bisherigen Marken folgt nichts Einfaches über eine Farbe oder ein Loch.</translation>
    </message>
    <message>
        <source>The rows are given. One code fits, and you have one try.</source>
        <translation>Die Reihen sind vorgegeben. Ein Code passt, ein Versuch.</translation>
    </message>
    <message>
        <source>The same puzzle for everyone, each day.</source>
        <translation>Jeden Tag dasselbe Rätsel für alle.</translation>
    </message>
    <message>
        <source>The same secret for everyone, each day.</source>
        <translation>Jeden Tag derselbe Geheimcode für alle.</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>Der Geheimcode</translation>
    </message>
    <message>
        <source>The secret has one red, so only one red is marked.</source>
        <translation>Der Code hat einen roten Stift, also zählt nur ein roter.</translation>
    </message>
    <message>
        <source>The secret was {code}.</source>
        <translation>Der Geheimcode war {code}.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>There is no earlier game.</source>
        <translation>Es gibt kein früheres Spiel.</translation>
    </message>
    <message>
        <source>There is no secret yet. Corner it.</source>
        <translation>Noch gibt es keinen Geheimcode. Treibe ihn in die Enge.</translation>
    </message>
    <message>
        <source>Think of a code, and mark this guess.</source>
        <translation>Denk dir einen Code aus und bewerte diesen Versuch.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach&#xa0;…</translation>
    </message>
    <message>
        <source>This board: {size}.</source>
        <translation>Dieses Brett: {size}.</translation>
    </message>
    <message>
        <source>This cannot be the secret: it contradicts row {row}.</source>
        <translation>Das kann nicht der Code sein: Es widerspricht Reihe {row}.</translation>
    </message>
    <message>
        <source>This chart begins once two games have an exact review.</source>
        <translation>Dieses Diagramm beginnt, sobald zwei Spiele exakt analysiert sind.</translation>
    </message>
    <message>
        <source>This game is over. New Game starts another.</source>
        <translation>Dieses Spiel ist zu Ende. „Neues Spiel“ beginnt das nächste.</translation>
    </message>
    <message>
        <source>This level needs a board of at least {limit} codes, and this one has {codes}.</source>
        <translation>Diese Stufe braucht ein Brett mit mindestens {limit} Codes, und dieses hat {codes}.</translation>
    </message>
    <message>
        <source>This needs a board of at most {limit} codes, and this one has {codes}.</source>
        <translation>Dafür darf das Brett höchstens {limit} Codes haben, und dieses hat {codes}.</translation>
    </message>
    <message>
        <source>Today’s Code</source>
        <translation>Code des Tages</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Unfinished games only</source>
        <translation>Nur offene Spiele</translation>
    </message>
    <message>
        <source>Unlucky marks cost you {guesses}.</source>
        <translation>Unglückliche Marken kosteten dich {guesses}.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Visit Earlier Rows</source>
        <translation>Frühere Reihen ansehen</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>Warn me when a row cannot be the secret</source>
        <translation>Warnen, wenn eine Reihe nicht der Code sein kann</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Dem Computer zusehen</translation>
    </message>
    <message>
        <source>White: right colour, wrong hole</source>
        <translation>Weiß: nur die Farbe stimmt</translation>
    </message>
    <message>
        <source>With either of these, a game counts as assisted.</source>
        <translation>Mit einer dieser Hilfen zählt ein Spiel als „mit Hilfe“.</translation>
    </message>
    <message>
        <source>With it, you need {guesses} more guesses on average.</source>
        <translation>Mit ihr brauchst du im Mittel noch {guesses} Versuche.</translation>
    </message>
    <message>
        <source>With the mouse</source>
        <translation>Mit der Maus</translation>
    </message>
    <message>
        <source>With the steps so far, {sentence}</source>
        <translation>Mit den bisherigen Schritten gilt: {sentence}</translation>
    </message>
    <message>
        <source>Without repeats, {pegs} pegs need at least {pegs} colours.</source>
        <translation>Ohne Wiederholungen brauchen {pegs} Stifte mindestens {pegs} Farben.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit&#xa0;…</translation>
    </message>
    <message>
        <source>You can place other pegs over the computer’s. Click earlier marks to correct them.</source>
        <translation>Du kannst die Stifte des Computers ersetzen. Klicke auf frühere Marken, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>You keep the secret</source>
        <translation>Du hütest den Code</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln guess(es).</source>
        <translation>
            <numerusform>Du hast in %Ln Versuch gewonnen.</numerusform>
            <numerusform>Du hast in %Ln Versuchen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your answer contradicts {rows}.</source>
        <translation>Deine Antwort widerspricht {rows}.</translation>
    </message>
    <message>
        <source>Your game is waiting here. Click to play on. Settings can turn this off.</source>
        <translation>Dein Spiel wartet hier. Klicke, um weiterzuspielen. In den Einstellungen lässt sich das abschalten.</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>Deine Marken</translation>
    </message>
    <message>
        <source>an estimated {guesses}</source>
        <translation>geschätzt {guesses}</translation>
    </message>
    <message numerus="yes">
        <source>at least %Ln peg(s) must be {colours}</source>
        <translation>
            <numerusform>{colours} mindestens %Ln-mal vorkommt</numerusform>
            <numerusform>{colours} mindestens %Ln-mal vorkommt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln peg(s) can be {colours}</source>
        <translation>
            <numerusform>{colours} höchstens %Ln-mal vorkommt</numerusform>
            <numerusform>{colours} höchstens %Ln-mal vorkommt</numerusform>
        </translation>
    </message>
    <message>
        <source>blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message numerus="yes">
        <source>exactly %Ln peg(s) must be {colours}</source>
        <translation>
            <numerusform>{colours} genau %Ln-mal vorkommt</numerusform>
            <numerusform>{colours} genau %Ln-mal vorkommt</numerusform>
        </translation>
    </message>
    <message>
        <source>green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>held</source>
        <translation>festgehalten</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>hole {hole} must be {colours}</source>
        <translation>{colours} in Loch {hole} gehört</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>ohne Wiederholung</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>Reihe {number}</translation>
    </message>
    <message>
        <source>rows {numbers}</source>
        <translation>Reihen {numbers}</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>gelöst</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>the secret has exactly {count} of the colours {colours}</source>
        <translation>der Code genau {count} der Farben {colours} enthält</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>Gelb</translation>
    </message>
    <message numerus="yes">
        <source>{colours} cannot be in hole {hole}</source>
        <translation>
            <numerusform>{colours} nicht in Loch {hole} gehört</numerusform>
            <numerusform>{colours} nicht in Loch {hole} gehören</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{colours} is/are ruled out</source>
        <translation>
            <numerusform>{colours} ausgeschlossen ist</numerusform>
            <numerusform>{colours} ausgeschlossen sind</numerusform>
        </translation>
    </message>
    <message>
        <source>{marks} cannot occur with {pegs} pegs.</source>
        <translation>{marks} ist mit {pegs} Stiften unmöglich.</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>{played} played + {more} still needed</source>
        <translation>{played} gespielt + {more} noch nötig</translation>
    </message>
    <message numerus="yes">
        <source>{rows} show(s) that {fact}.</source>
        <translation>
            <numerusform>{rows} zeigt, dass {fact}.</numerusform>
            <numerusform>{rows} zeigen, dass {fact}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{sentence} (estimated)</source>
        <translation>{sentence} (geschätzt)</translation>
    </message>
    <message>
        <source>{sign} {amount} for the adversary’s replies</source>
        <translation>{sign} {amount} durch die Antworten des Gegenspielers</translation>
    </message>
    <message>
        <source>− {amount} saved by luck</source>
        <translation>− {amount} durch Glück</translation>
    </message>
</context>
</TS>
