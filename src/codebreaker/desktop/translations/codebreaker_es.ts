<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>CodeBreaker</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln black</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) still fit</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln colour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln peg(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln white</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>+ {amount} lost to luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A black mark is a peg of the right colour in the right hole. A white mark is a right colour in a wrong hole. Each hidden peg earns one mark at most, and the order of the marks tells you nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour may repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game of logic: find the hidden code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A good row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A peg goes into the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Black Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a White Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An independent remake of Code Breaker by Mark Mahieu, which Archimedes World published for RISC OS in 1992.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animate pegs and marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any one of these would mend it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end, these codes fitted:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the Last Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before this row, these codes fitted:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black: right colour, right hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both yellows are in the secret, but in other holes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulls and cows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Careful: the best worst case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a peg at the side, then a hole in the current row. When the row is full, click OK. Or type the pegs’ numbers and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a peg, then a hole. Or type the numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codes left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Codes that still fit, row by row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours not ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours still possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied {game_id}. Your friend opens it here, as a game ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: the marks alone, so that it spoils nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the game ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the codes that still fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cracked in {guesses}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross Out the Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross out that colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Daily, {day}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a secret, and see it cracked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your secret, to have every row’s marks checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row is marked correctly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one code fits these rows, and you have one try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert: the fewest codes left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {path}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Fill every hole first: %Ln still empty.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Find the hidden code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First click a peg at the side, or type its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the menu, click the middle or right mouse button anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game {number} in {path} is not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games with hints are kept apart from your own record.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting ready to think. This happens once…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give these marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses lost to choices, game by game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over the keyboard, or send the game’s ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the Peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold, cross out or copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole {hole}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many codes fit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported. New: {added}. Played further: {updated}. Here already: {unchanged}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Info</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be the secret, but it finds out more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could be the secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be the secret: it contradicts {rows}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows that {fact}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the only code that fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its marks sort the codes into {parts} groups, so at most {largest} will be left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its marks will tell you which code it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck plays no part in this. Lower is better, and zero is perfect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lucky marks saved you {guesses}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark row {row}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master: the most information</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mis-marked: {rows}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one row is mis-marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move along the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code fits {rows}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games yet. Every game that you play is kept here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secret: it dodges for as long as it honestly can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not cracked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saving. Your games were saved by a newer Code Breaker, and are untouched in {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saving: {path} cannot be written ({reason}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the pegs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One yellow is in place. A second yellow and the blue are not. The third yellow earns nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par {par} + {choices} lost to choices {luck} = {outcome}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par: perfect play needs {guesses} guesses on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peg {digit}: {colour}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs go in row {row}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect: the fewest guesses on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the best row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place, swap or remove a peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the game that a friend sent you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press what has the focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number} cost {loss} guesses: another row would have narrowed the codes down faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number} cost {loss} guesses: only one code fitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number} earns {marks}, not {given}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number} is not marked yet: {marks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number} was a perfect choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number} was as good as any that the coach found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number} was the last chance to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number}: {code}. {marks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {number}: {marks}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} of {rows}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, hole {hole}: {peg}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret peg {hole}: {peg}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a code for a friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a deduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show best row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the possible colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay in the system tray, if there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strict: every guess must fit the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong: the most possible answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Super</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that this is the secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the secret…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That contradicts row {row}. In a strict game, every guess must fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That day has not come yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a game ID. Check its twelve letters and digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would end the game at row {row}. If so, tell the secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Code Breaker developers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adversary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best row that could win at once needs {guesses}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach stopped before it had an answer. Please try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colours go from 1 to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer cannot see your secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The computer found your secret in %Ln guess(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The computer guesses {code}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer guesses, and you give the marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer hides a row of coloured pegs, and a colour may appear more than once. Find it before your attempts run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of saved games was damaged. Every game that could be read is back, and the old file is kept as {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over, and the secret was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game of 1992: find the hidden pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks so far settle nothing simple about any colour or hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows are given. One code fits, and you have one try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same puzzle for everyone, each day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same secret for everyone, each day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret has one red, so only one red is marked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret was {code}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no earlier game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no secret yet. Corner it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think of a code, and mark this guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board allows no colour twice in a row of pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board: {size}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be the secret: it contradicts row {row}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart begins once two games have an exact review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is over. New Game starts another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level needs a board of at least {limit} codes, and this one has {codes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a board of at most {limit} codes, and this one has {codes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many codes still fit to count them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished games only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlucky marks cost you {guesses}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visit earlier rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warn me when a row cannot be the secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White: right colour, wrong hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With either of these, a game counts as assisted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With it, you need {guesses} more guesses on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With that and {rows}, {fact}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without repeats, {pegs} pegs need at least {pegs} colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can place other pegs over the computer’s. Click earlier marks to correct them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You keep the secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln guess(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your answer contradicts {rows}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game is waiting here. Click to play on. Settings can turn this off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an estimated {guesses}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>at least %Ln peg(s) must be {colours}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln peg(s) can be {colours}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cyan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>exactly %Ln peg(s) must be {colours}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hole {hole} must be {colours}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>magenta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows {numbers}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>silver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the secret has exactly {count} of the colours {colours}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{colours} cannot be in hole {hole}</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{colours} is/are ruled out</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{marks} cannot occur with {pegs} pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} comes from a newer Code Breaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} holds the saved games. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {number} MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is nested deeper than {number} levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a Code Breaker export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{played} played + {more} still needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{rows} show(s) that {fact}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{sentence} (estimated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{sign} {amount} for the adversary’s replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>− {amount} saved by luck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
