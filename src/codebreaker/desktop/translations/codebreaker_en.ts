<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CodeBreaker</name>
    <message numerus="yes">
        <source>%Ln attempt(s)</source>
        <translation>
            <numerusform>%Ln attempt</numerusform>
            <numerusform>%Ln attempts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln black</source>
        <translation>
            <numerusform>%Ln black</numerusform>
            <numerusform>%Ln black</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) still fit</source>
        <translation>
            <numerusform>%Ln code still fits</numerusform>
            <numerusform>%Ln codes still fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln colour(s)</source>
        <translation>
            <numerusform>%Ln colour</numerusform>
            <numerusform>%Ln colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln guess(es)</source>
        <translation>
            <numerusform>%Ln guess</numerusform>
            <numerusform>%Ln guesses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln peg(s)</source>
        <translation>
            <numerusform>%Ln peg</numerusform>
            <numerusform>%Ln pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln white</source>
        <translation>
            <numerusform>%Ln white</numerusform>
            <numerusform>%Ln white</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s)</source>
        <translation>
            <numerusform>Daily streak: %Ln day</numerusform>
            <numerusform>Daily streak: %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln game(s) to {path}</source>
        <translation>
            <numerusform>Exported %Ln game to {path}</numerusform>
            <numerusform>Exported %Ln games to {path}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill every hole first: %Ln still empty.</source>
        <translation>
            <numerusform>Fill every hole first: %Ln still empty.</numerusform>
            <numerusform>Fill every hole first: %Ln still empty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer found your secret in %Ln guess(es).</source>
        <translation>
            <numerusform>The computer found your secret in %Ln guess.</numerusform>
            <numerusform>The computer found your secret in %Ln guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %Ln guess(es).</source>
        <translation>
            <numerusform>You won in %Ln guess.</numerusform>
            <numerusform>You won in %Ln guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %Ln peg(s) must be {colours}</source>
        <translation>
            <numerusform>at least %Ln peg must be {colours}</numerusform>
            <numerusform>at least %Ln pegs must be {colours}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at most %Ln peg(s) can be {colours}</source>
        <translation>
            <numerusform>at most %Ln peg can be {colours}</numerusform>
            <numerusform>at most %Ln pegs can be {colours}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>exactly %Ln peg(s) must be {colours}</source>
        <translation>
            <numerusform>exactly %Ln peg must be {colours}</numerusform>
            <numerusform>exactly %Ln pegs must be {colours}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{colours} cannot be in hole {hole}</source>
        <translation>
            <numerusform>{colours} cannot be in hole {hole}</numerusform>
            <numerusform>{colours} cannot be in hole {hole}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{colours} is/are ruled out</source>
        <translation>
            <numerusform>{colours} is ruled out</numerusform>
            <numerusform>{colours} are ruled out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rows} show(s) that {fact}.</source>
        <translation>
            <numerusform>{rows} shows that {fact}.</numerusform>
            <numerusform>{rows} show that {fact}.</numerusform>
        </translation>
    </message>
</context>
</TS>
