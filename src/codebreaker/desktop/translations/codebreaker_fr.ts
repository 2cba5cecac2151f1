<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>CodeBreaker</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln essai</numerusform>
            <numerusform>%Ln essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln black</source>
        <translation>
            <numerusform>%Ln noire</numerusform>
            <numerusform>%Ln noires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) still fit</source>
        <translation>
            <numerusform>%Ln code encore possible</numerusform>
            <numerusform>%Ln codes encore possibles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln colour(s)</source>
        <translation>
            <numerusform>%Ln couleur</numerusform>
            <numerusform>%Ln couleurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln essai</numerusform>
            <numerusform>%Ln essais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln peg(s)</source>
        <translation>
            <numerusform>%Ln pion</numerusform>
            <numerusform>%Ln pions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln white</source>
        <translation>
            <numerusform>%Ln blanche</numerusform>
            <numerusform>%Ln blanches</numerusform>
        </translation>
    </message>
    <message>
        <source>+ {amount} lost to luck</source>
        <translation>+ {amount} de malchance</translation>
    </message>
    <message>
        <source>A black mark is a peg of the right colour in the right hole. A white mark is a right colour in a wrong hole. Each hidden peg earns one mark at most, and the order of the marks tells you nothing.</source>
        <translation>Une marque noire signale un pion de la bonne couleur dans le bon trou. Une marque blanche signale une bonne couleur dans un mauvais trou. Chaque pion caché donne au plus une marque, et l’ordre des marques ne révèle rien.</translation>
    </message>
    <message>
        <source>A colour may repeat</source>
        <translation>Une couleur peut se répéter</translation>
    </message>
    <message>
        <source>A game of logic: find the hidden code</source>
        <translation>Un jeu de logique&#xa0;: trouvez le code caché</translation>
    </message>
    <message>
        <source>A good row</source>
        <translation>Une bonne ligne</translation>
    </message>
    <message>
        <source>About this program</source>
        <translation>À propos de ce programme</translation>
    </message>
    <message>
        <source>Add a Black Mark</source>
        <translation>Ajouter une marque noire</translation>
    </message>
    <message>
        <source>Add a Peg to the Row</source>
        <translation>Ajouter un pion à la ligne</translation>
    </message>
    <message>
        <source>Add a White Mark</source>
        <translation>Ajouter une marque blanche</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>An independent remake of Code Breaker by Mark Mahieu, which Archimedes World published for RISC OS in 1992.</source>
        <translation>Une reprise indépendante de Code Breaker de Mark Mahieu, publié par Archimedes World pour RISC OS en 1992.</translation>
    </message>
    <message>
        <source>Animate pegs and marks</source>
        <translation>Animer les pions et les marques</translation>
    </message>
    <message>
        <source>Any one of these would mend it:</source>
        <translation>Une seule de ces corrections suffirait&#xa0;:</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>At row {row}</source>
        <translation>À la ligne {row}</translation>
    </message>
    <message>
        <source>At the end, these codes fitted:</source>
        <translation>À la fin, ces codes étaient possibles&#xa0;:</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>B</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Back to the Last Game</source>
        <translation>Revenir à la dernière partie</translation>
    </message>
    <message>
        <source>Before this row, these codes fitted:</source>
        <translation>Avant cette ligne, ces codes étaient possibles&#xa0;:</translation>
    </message>
    <message>
        <source>Best row</source>
        <translation>Meilleure ligne</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Black: right colour, right hole</source>
        <translation>Noire&#xa0;: bonne couleur, bon trou</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Both yellows are in the secret, but in other holes.</source>
        <translation>Les deux jaunes sont dans le secret, mais dans d’autres trous.</translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation>Percer le code</translation>
    </message>
    <message>
        <source>Bulls and cows</source>
        <translation>Taureaux et vaches</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Careful: the best worst case</source>
        <translation>Prudent&#xa0;: le meilleur pire cas</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>Choisir une partie</translation>
    </message>
    <message>
        <source>Choose a Game…</source>
        <translation>Choisir une partie…</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Clear the Row</source>
        <translation>Vider la ligne</translation>
    </message>
    <message>
        <source>Click a peg at the side, then a hole in the current row. When the row is full, click OK. Or type the pegs’ numbers and press Enter.</source>
        <translation>Cliquez sur un pion sur le côté, puis sur un trou de la ligne en cours. Quand la ligne est pleine, cliquez sur OK. Ou tapez les numéros des pions, puis Entrée.</translation>
    </message>
    <message>
        <source>Click a peg, then a hole. Or type the numbers.</source>
        <translation>Cliquez sur un pion, puis sur un trou. Ou tapez les numéros.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>À la fermeture</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation>Codes restants</translation>
    </message>
    <message>
        <source>Codes that still fit, row by row</source>
        <translation>Codes encore possibles, ligne par ligne</translation>
    </message>
    <message>
        <source>Colour alone</source>
        <translation>La couleur seule</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Colours not ruled out</source>
        <translation>Couleurs non exclues</translation>
    </message>
    <message>
        <source>Colours still possible</source>
        <translation>Couleurs encore possibles</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Copied {game_id}. Your friend opens it here, as a game ID.</source>
        <translation>{game_id} copié. Votre ami l’ouvrira ici, comme identifiant de partie.</translation>
    </message>
    <message>
        <source>Copy the Row</source>
        <translation>Copier la ligne</translation>
    </message>
    <message>
        <source>Copy the game ID</source>
        <translation>Copier l’identifiant</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Correct row {row}</source>
        <translation>Corriger la ligne {row}</translation>
    </message>
    <message>
        <source>Count the codes that still fit</source>
        <translation>Compter les codes encore possibles</translation>
    </message>
    <message>
        <source>Cracked in {guesses}</source>
        <translation>Trouvé en {guesses}</translation>
    </message>
    <message>
        <source>Cross Out the Colour</source>
        <translation>Barrer la couleur</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Daily code</source>
        <translation>Code du jour</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>Série quotidienne&#xa0;: %Ln jour</numerusform>
            <numerusform>Série quotidienne&#xa0;: %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily, {day}</source>
        <translation>Partie du {day}</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Finir la partie</translation>
    </message>
    <message>
        <source>Enter a secret, and see it cracked.</source>
        <translation>Entrez un secret, et regardez-le être percé.</translation>
    </message>
    <message>
        <source>Enter your secret, to have every row’s marks checked.</source>
        <translation>Entrez votre secret pour vérifier les marques de chaque ligne.</translation>
    </message>
    <message>
        <source>Every row is marked correctly.</source>
        <translation>Toutes les lignes sont bien notées.</translation>
    </message>
    <message>
        <source>Exactly one code fits these rows, and you have one try.</source>
        <translation>Un seul code respecte ces lignes, et vous avez un essai.</translation>
    </message>
    <message>
        <source>Expert: the fewest codes left</source>
        <translation>Expert&#xa0;: le moins de codes restants</translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation>Exporter les parties</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {path}</source>
        <translation>
            <numerusform>%Ln partie exportée dans {path}</numerusform>
            <numerusform>%Ln parties exportées dans {path}</numerusform>
        </translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Passable</translation>
    </message>
    <message numerus="yes">
        <source>Fill every hole first: %Ln still empty.</source>
        <translation>
            <numerusform>Remplissez tous les trous&#xa0;: %Ln est encore vide.</numerusform>
            <numerusform>Remplissez tous les trous&#xa0;: %Ln sont encore vides.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation>Trouvez le code caché</translation>
    </message>
    <message>
        <source>First click a peg at the side, or type its number.</source>
        <translation>Cliquez d’abord sur un pion sur le côté, ou tapez son numéro.</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>For the menu, click the middle or right mouse button anywhere.</source>
        <translation>Pour le menu, cliquez n’importe où avec le bouton central ou droit.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Game ID</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Games counted</source>
        <translation>Parties comptées</translation>
    </message>
    <message>
        <source>Games with hints are kept apart from your own record.</source>
        <translation>Les parties avec indices sont comptées à part.</translation>
    </message>
    <message>
        <source>Getting ready to think. This happens once…</source>
        <translation>Préparation en cours, une seule fois…</translation>
    </message>
    <message>
        <source>Give these marks</source>
        <translation>Donner ces marques</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Bon</translation>
    </message>
    <message>
        <source>Guesses lost to choices, game by game</source>
        <translation>Essais perdus par vos choix, partie par partie</translation>
    </message>
    <message>
        <source>Guesses needed</source>
        <translation>Essais nécessaires</translation>
    </message>
    <message>
        <source>Hand over the keyboard, or send the game’s ID.</source>
        <translation>Passez le clavier, ou envoyez l’identifiant.</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Hold the Peg</source>
        <translation>Garder le pion</translation>
    </message>
    <message>
        <source>Hole {hole}</source>
        <translation>Trou {hole}</translation>
    </message>
    <message>
        <source>How many codes fit?</source>
        <translation>Combien de codes possibles&#xa0;?</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>Imported. New: {added}. Played further: {updated}. Here already: {unchanged}.</source>
        <translation>Importé. Nouvelles&#xa0;: {added}. Poursuivies&#xa0;: {updated}. Déjà présentes&#xa0;: {unchanged}.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Dans une ligne</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Dans la partie</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Infos</translation>
    </message>
    <message>
        <source>It cannot be the secret, but it finds out more.</source>
        <translation>Elle ne peut pas être le secret, mais elle en apprend davantage.</translation>
    </message>
    <message>
        <source>It could be the secret.</source>
        <translation>Elle peut être le secret.</translation>
    </message>
    <message>
        <source>It could not be the secret: it contradicts {rows}.</source>
        <translation>Elle ne pouvait pas être le secret&#xa0;: elle contredit {rows}.</translation>
    </message>
    <message>
        <source>It follows that {fact}.</source>
        <translation>On en déduit ceci&#xa0;: {fact}.</translation>
    </message>
    <message>
        <source>It is the only code that fits.</source>
        <translation>C’est le seul code possible.</translation>
    </message>
    <message>
        <source>Its marks sort the codes into {parts} groups, so at most {largest} will be left.</source>
        <translation>Ses marques répartissent les codes en {parts} groupes&#xa0;: il en restera au plus {largest}.</translation>
    </message>
    <message>
        <source>Its marks will tell you which code it is.</source>
        <translation>Ses marques vous diront de quel code il s’agit.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Luck plays no part in this. Lower is better, and zero is perfect.</source>
        <translation>La chance n’y est pour rien. Moins, c’est mieux&#xa0;; zéro est parfait.</translation>
    </message>
    <message>
        <source>Lucky marks saved you {guesses}.</source>
        <translation>Des marques heureuses vous ont fait gagner {guesses}.</translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation>Proposer un code</translation>
    </message>
    <message>
        <source>Mark row {row}</source>
        <translation>Noter la ligne {row}</translation>
    </message>
    <message>
        <source>Master: the most information</source>
        <translation>Maître&#xa0;: le plus d’information</translation>
    </message>
    <message>
        <source>Mean guesses</source>
        <translation>Essais en moyenne</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Mend the marks</source>
        <translation>Rectifier les marques</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Mis-marked: {rows}.</source>
        <translation>Erreur de marques&#xa0;: {rows}.</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>More than one row is mis-marked.</source>
        <translation>Plusieurs lignes sont mal notées.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nouveau jeu</translation>
    </message>
    <message>
        <source>No code fits</source>
        <translation>Aucun code</translation>
    </message>
    <message>
        <source>No code fits {rows}.</source>
        <translation>Aucun code ne respecte {rows}.</translation>
    </message>
    <message>
        <source>No games yet. Every game that you play is kept here.</source>
        <translation>Aucune partie pour l’instant. Toutes vos parties seront gardées ici.</translation>
    </message>
    <message>
        <source>No secret: it dodges for as long as it honestly can.</source>
        <translation>Pas de secret&#xa0;: il esquive tant qu’il le peut sans tricher.</translation>
    </message>
    <message>
        <source>Not cracked</source>
        <translation>Pas trouvé</translation>
    </message>
    <message>
        <source>Not saving. Your games were saved by a newer Code Breaker, and are untouched in {path}</source>
        <translation>Pas d’enregistrement. Vos parties viennent d’un Code Breaker plus récent, et restent intactes dans {path}</translation>
    </message>
    <message>
        <source>Not saving: {path} cannot be written ({reason}).</source>
        <translation>Pas d’enregistrement&#xa0;: impossible d’écrire {path} ({reason}).</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>On the pegs</source>
        <translation>Sur les pions</translation>
    </message>
    <message>
        <source>One yellow is in place. A second yellow and the blue are not. The third yellow earns nothing.</source>
        <translation>Un jaune est bien placé. Un autre jaune et le bleu ne le sont pas. Le troisième jaune ne donne rien.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open a game ID</source>
        <translation>Ouvrir un identifiant</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Par {par} + {choices} lost to choices {luck} = {outcome}</source>
        <translation>Par {par} + {choices} dû aux choix {luck} = {outcome}</translation>
    </message>
    <message>
        <source>Par: perfect play needs {guesses} guesses on average.</source>
        <translation>Par&#xa0;: un jeu parfait demande {guesses} essais en moyenne.</translation>
    </message>
    <message>
        <source>Peg {digit}: {colour}</source>
        <translation>Pion {digit}&#xa0;: {colour}</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>Pions</translation>
    </message>
    <message>
        <source>Pegs go in row {row}.</source>
        <translation>Les pions vont sur la ligne {row}.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Perfect: the fewest guesses on average</source>
        <translation>Parfait&#xa0;: le moins d’essais en moyenne</translation>
    </message>
    <message>
        <source>Place the best row</source>
        <translation>Placer la meilleure ligne</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Play the game that a friend sent you.</source>
        <translation>Jouez la partie qu’un ami vous a envoyée.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Read the marks</source>
        <translation>Lire les marques</translation>
    </message>
    <message>
        <source>Remove the Peg</source>
        <translation>Retirer le pion</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation>Rejouer d’ici</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Revealed</source>
        <translation>Révélé</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>Row {number} cost {loss} guesses: another row would have narrowed the codes down faster.</source>
        <translation>La ligne {number} a coûté {loss} essai&#xa0;: une autre aurait éliminé les codes plus vite.</translation>
    </message>
    <message>
        <source>Row {number} cost {loss} guesses: only one code fitted.</source>
        <translation>La ligne {number} a coûté {loss} essai&#xa0;: un seul code était possible.</translation>
    </message>
    <message>
        <source>Row {number} earns {marks}, not {given}.</source>
        <translation>La ligne {number} vaut {marks}, et non {given}.</translation>
    </message>
    <message>
        <source>Row {number} is not marked yet: {marks}</source>
        <translation>La ligne {number} n’est pas encore notée&#xa0;: {marks}</translation>
    </message>
    <message>
        <source>Row {number} was a perfect choice.</source>
        <translation>La ligne {number} était un choix parfait.</translation>
    </message>
    <message>
        <source>Row {number} was as good as any that the coach found.</source>
        <translation>La ligne {number} valait toutes celles que le coach a trouvées.</translation>
    </message>
    <message>
        <source>Row {number} was the last chance to win.</source>
        <translation>La ligne {number} était la dernière chance de gagner.</translation>
    </message>
    <message>
        <source>Row {number}: {code}. {marks}</source>
        <translation>Ligne {number}&#xa0;: {code}. {marks}</translation>
    </message>
    <message>
        <source>Row {number}: {marks}</source>
        <translation>Ligne {number}&#xa0;: {marks}</translation>
    </message>
    <message>
        <source>Row {row} of {rows}</source>
        <translation>Ligne {row} sur {rows}</translation>
    </message>
    <message>
        <source>Row {row}, hole {hole}: {peg}</source>
        <translation>Ligne {row}, trou {hole}&#xa0;: {peg}</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Secret peg {hole}: {peg}</source>
        <translation>Pion secret {hole}&#xa0;: {peg}</translation>
    </message>
    <message>
        <source>Change the Colour</source>
        <translation>Changer de couleur</translation>
    </message>
    <message>
        <source>A colour cannot repeat on this board.</source>
        <translation>Sur ce plateau, une couleur ne peut pas se répéter.</translation>
    </message>
    <message>
        <source>Close the Panel</source>
        <translation>Fermer le panneau</translation>
    </message>
    <message>
        <source>Copied to the clipboard. It shows no colours.</source>
        <translation>Copié dans le presse-papiers, sans les couleurs.</translation>
    </message>
    <message>
        <source>Cross Out That Colour</source>
        <translation>Barrer cette couleur</translation>
    </message>
    <message>
        <source>Hold, Cross Out or Copy</source>
        <translation>Garder, barrer ou copier</translation>
    </message>
    <message>
        <source>Move Along the Row</source>
        <translation>Se déplacer dans la ligne</translation>
    </message>
    <message>
        <source>Pick, Place or Press</source>
        <translation>Choisir, placer ou appuyer</translation>
    </message>
    <message>
        <source>Place a Peg</source>
        <translation>Placer un pion</translation>
    </message>
    <message>
        <source>Place, Swap or Remove a Peg</source>
        <translation>Placer, échanger ou retirer un pion</translation>
    </message>
    <message>
        <source>Send the Row</source>
        <translation>Valider la ligne</translation>
    </message>
    <message>
        <source>Set a code for a friend</source>
        <translation>Poser un code à un ami</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Show a deduction</source>
        <translation>Montrer une déduction</translation>
    </message>
    <message>
        <source>Show best row</source>
        <translation>Voir la meilleure</translation>
    </message>
    <message>
        <source>Show the possible colours</source>
        <translation>Montrer les couleurs possibles</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Stay in the system tray, if there is one</source>
        <translation>Rester dans la zone de notification, s’il y en a une</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Strict</translation>
    </message>
    <message>
        <source>Strict: every guess must fit the marks</source>
        <translation>Strict&#xa0;: chaque essai respecte les marques</translation>
    </message>
    <message>
        <source>Strong: the most possible answers</source>
        <translation>Fort&#xa0;: le plus de réponses possibles</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Suppose that this is the secret.</source>
        <translation>Supposons que voici le secret.</translation>
    </message>
    <message>
        <source>Tell the Secret</source>
        <translation>Donner le secret</translation>
    </message>
    <message>
        <source>Tell the secret…</source>
        <translation>Donner le secret…</translation>
    </message>
    <message>
        <source>That contradicts row {row}. In a strict game, every guess must fit.</source>
        <translation>Cela contredit la ligne {row}. En mode strict, chaque essai doit convenir.</translation>
    </message>
    <message>
        <source>That day has not come yet.</source>
        <translation>Ce jour n’est pas encore venu.</translation>
    </message>
    <message>
        <source>That is not a game ID. Check its twelve letters and digits.</source>
        <translation>Ce n’est pas un identifiant de partie. Vérifiez ses douze lettres et chiffres.</translation>
    </message>
    <message>
        <source>That would end the game at row {row}. If so, tell the secret.</source>
        <translation>La partie finirait à la ligne {row}. Si c’est le cas, donnez le secret.</translation>
    </message>
    <message>
        <source>The Code Breaker developers</source>
        <translation>L’équipe de Code Breaker</translation>
    </message>
    <message>
        <source>The adversary</source>
        <translation>L’adversaire</translation>
    </message>
    <message>
        <source>The best row</source>
        <translation>La meilleure ligne</translation>
    </message>
    <message>
        <source>The best row that could win at once needs {guesses}.</source>
        <translation>La meilleure ligne qui pourrait gagner tout de suite en demande {guesses}.</translation>
    </message>
    <message>
        <source>The coach stopped before it had an answer. Please try again.</source>
        <translation>Le coach s’est arrêté avant de répondre. Veuillez réessayer.</translation>
    </message>
    <message>
        <source>The colours go from 1 to {last}.</source>
        <translation>Les couleurs vont de 1 à {last}.</translation>
    </message>
    <message>
        <source>The computer cannot see your secret.</source>
        <translation>L’ordinateur ne voit pas votre secret.</translation>
    </message>
    <message numerus="yes">
        <source>The computer found your secret in %Ln guess(es).</source>
        <translation>
            <numerusform>L’ordinateur a trouvé votre secret en %Ln essai.</numerusform>
            <numerusform>L’ordinateur a trouvé votre secret en %Ln essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer guesses {code}.</source>
        <translation>L’ordinateur propose {code}.</translation>
    </message>
    <message>
        <source>The computer guesses, and you give the marks.</source>
        <translation>L’ordinateur propose, et vous donnez les marques.</translation>
    </message>
    <message>
        <source>The computer hides a row of coloured pegs, and a colour may appear more than once. Find it before your attempts run out.</source>
        <translation>L’ordinateur cache une ligne de pions de couleur, où une couleur peut figurer plusieurs fois. Trouvez-la avant d’épuiser vos essais.</translation>
    </message>
    <message>
        <source>The file of saved games was damaged. Every game that could be read is back, and the old file is kept as {path}</source>
        <translation>Le fichier des parties était endommagé. Toutes les parties lisibles sont récupérées, et l’ancien fichier est gardé sous {path}</translation>
    </message>
    <message>
        <source>The game is over, and the secret was not found.</source>
        <translation>La partie est finie, et le secret n’a pas été trouvé.</translation>
    </message>
    <message>
        <source>The game of 1992: find the hidden pegs.</source>
        <translation>Le jeu de 1992&#xa0;: trouvez les pions cachés.</translation>
    </message>
    <message>
        <source>The marks so far settle nothing simple about any colour or hole.</source>
        <translation>Les marques n’établissent encore rien de simple sur une couleur ou un trou.</translation>
    </message>
    <message>
        <source>The rows are given. One code fits, and you have one try.</source>
        <translation>Les lignes sont données. Un seul code, un seul essai.</translation>
    </message>
    <message>
        <source>The same puzzle for everyone, each day.</source>
        <translation>La même énigme pour tous, chaque jour.</translation>
    </message>
    <message>
        <source>The same secret for everyone, each day.</source>
        <translation>Le même secret pour tous, chaque jour.</translation>
    </message>
    <message>
        <source>The secret</source>
        <translation>Le secret</translation>
    </message>
    <message>
        <source>The secret has one red, so only one red is marked.</source>
        <translation>Le secret n’a qu’un rouge, donc un seul rouge est noté.</translation>
    </message>
    <message>
        <source>The secret was {code}.</source>
        <translation>Le secret était {code}.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>There is no earlier game.</source>
        <translation>Il n’y a pas de partie précédente.</translation>
    </message>
    <message>
        <source>There is no secret yet. Corner it.</source>
        <translation>Il n’y a pas encore de secret. Coincez-le.</translation>
    </message>
    <message>
        <source>Think of a code, and mark this guess.</source>
        <translation>Pensez à un code, et notez cet essai.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>This board: {size}.</source>
        <translation>Ce plateau&#xa0;: {size}.</translation>
    </message>
    <message>
        <source>This cannot be the secret: it contradicts row {row}.</source>
        <translation>Ce ne peut pas être le secret&#xa0;: cela contredit la ligne {row}.</translation>
    </message>
    <message>
        <source>This chart begins once two games have an exact review.</source>
        <translation>Ce graphique commence dès que deux parties ont une analyse exacte.</translation>
    </message>
    <message>
        <source>This game is over. New Game starts another.</source>
        <translation>Cette partie est finie. «&#xa0;Nouveau jeu&#xa0;» en commence une autre.</translation>
    </message>
    <message>
        <source>This level needs a board of at least {limit} codes, and this one has {codes}.</source>
        <translation>Ce niveau demande un plateau d’au moins {limit} codes, et celui-ci en a {codes}.</translation>
    </message>
    <message>
        <source>This needs a board of at most {limit} codes, and this one has {codes}.</source>
        <translation>Il faut un plateau d’au plus {limit} codes, et celui-ci en a {codes}.</translation>
    </message>
    <message>
        <source>Today’s Code</source>
        <translation>Code du jour</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Unfinished games only</source>
        <translation>Seulement les parties en cours</translation>
    </message>
    <message>
        <source>Unlucky marks cost you {guesses}.</source>
        <translation>Des marques malheureuses vous ont coûté {guesses}.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Visit Earlier Rows</source>
        <translation>Parcourir les lignes jouées</translation>
    </message>
    <message>
        <source>W</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Warn me when a row cannot be the secret</source>
        <translation>M’avertir si une ligne ne peut pas être le secret</translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation>Regarder l’ordinateur</translation>
    </message>
    <message>
        <source>White: right colour, wrong hole</source>
        <translation>Blanche&#xa0;: bonne couleur, autre trou</translation>
    </message>
    <message>
        <source>With either of these, a game counts as assisted.</source>
        <translation>Avec l’une ou l’autre, la partie compte comme aidée.</translation>
    </message>
    <message>
        <source>With it, you need {guesses} more guesses on average.</source>
        <translation>Avec elle, il vous faut encore {guesses} essais en moyenne.</translation>
    </message>
    <message>
        <source>With the mouse</source>
        <translation>À la souris</translation>
    </message>
    <message>
        <source>With the steps so far, {sentence}</source>
        <translation>Avec les étapes précédentes, {sentence}</translation>
    </message>
    <message>
        <source>Without repeats, {pegs} pegs need at least {pegs} colours.</source>
        <translation>Sans répétition, {pegs} pions demandent au moins {pegs} couleurs.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>You can place other pegs over the computer’s. Click earlier marks to correct them.</source>
        <translation>Vous pouvez remplacer les pions de l’ordinateur. Cliquez sur des marques pour les corriger.</translation>
    </message>
    <message>
        <source>You keep the secret</source>
        <translation>Vous gardez le secret</translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln guess(es).</source>
        <translation>
            <numerusform>Vous avez gagné en %Ln essai.</numerusform>
            <numerusform>Vous avez gagné en %Ln essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your answer contradicts {rows}.</source>
        <translation>Votre réponse contredit {rows}.</translation>
    </message>
    <message>
        <source>Your game is waiting here. Click to play on. Settings can turn this off.</source>
        <translation>Votre partie vous attend ici. Cliquez pour continuer. Les réglages permettent de désactiver cela.</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>Vos marques</translation>
    </message>
    <message>
        <source>an estimated {guesses}</source>
        <translation>environ {guesses}</translation>
    </message>
    <message numerus="yes">
        <source>at least %Ln peg(s) must be {colours}</source>
        <translation>
            <numerusform>{colours} figure au moins %Ln fois</numerusform>
            <numerusform>{colours} figure au moins %Ln fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln peg(s) can be {colours}</source>
        <translation>
            <numerusform>{colours} figure au plus %Ln fois</numerusform>
            <numerusform>{colours} figure au plus %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>barré</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message numerus="yes">
        <source>exactly %Ln peg(s) must be {colours}</source>
        <translation>
            <numerusform>{colours} figure exactement %Ln fois</numerusform>
            <numerusform>{colours} figure exactement %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>held</source>
        <translation>gardé</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>caché</translation>
    </message>
    <message>
        <source>hole {hole} must be {colours}</source>
        <translation>le trou {hole} est forcément {colours}</translation>
    </message>
    <message>
        <source>magenta</source>
        <translation>magenta</translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation>sans répétition</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>choisi</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>la ligne {number}</translation>
    </message>
    <message>
        <source>rows {numbers}</source>
        <translation>les lignes {numbers}</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>argent</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>trouvé</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>brun</translation>
    </message>
    <message>
        <source>the secret has exactly {count} of the colours {colours}</source>
        <translation>le secret contient exactement {count} des couleurs {colours}</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message numerus="yes">
        <source>{colours} cannot be in hole {hole}</source>
        <translation>
            <numerusform>{colours} ne va pas dans le trou {hole}</numerusform>
            <numerusform>{colours} ne vont pas dans le trou {hole}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{colours} is/are ruled out</source>
        <translation>
            <numerusform>{colours} est exclu</numerusform>
            <numerusform>{colours} sont exclus</numerusform>
        </translation>
    </message>
    <message>
        <source>{marks} cannot occur with {pegs} pegs.</source>
        <translation>{marks}&#xa0;: impossible avec {pegs} pions.</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last}</translation>
    </message>
    <message>
        <source>{played} played + {more} still needed</source>
        <translation>{played} déjà + {more} encore à jouer</translation>
    </message>
    <message numerus="yes">
        <source>{rows} show(s) that {fact}.</source>
        <translation>
            <numerusform>{rows} le montre&#xa0;: {fact}.</numerusform>
            <numerusform>{rows} le montrent&#xa0;: {fact}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{sentence} (estimated)</source>
        <translation>{sentence} (estimation)</translation>
    </message>
    <message>
        <source>{sign} {amount} for the adversary’s replies</source>
        <translation>{sign} {amount} dû aux réponses de l’adversaire</translation>
    </message>
    <message>
        <source>− {amount} saved by luck</source>
        <translation>− {amount} de chance</translation>
    </message>
</context>
</TS>
