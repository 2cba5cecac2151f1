"""What only a game of typed lines has to say."""

from codebreaker.core.colours import Code
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.play.entry import Playable
from codebreaker.words.pegs import colour_name, labels, marks_text
from codebreaker.words.wording import Wording


def row_count(say: Wording, position: Position) -> str:
    return say("Row {row} of {rows}", row=len(position.rows) + 1, rows=position.rules.attempts)


def game_name(say: Wording, game_id: str) -> str:
    return say("Game {id}", id=game_id) if game_id else ""


def row_line(say: Wording, number: int, row: Row) -> str:
    played, marks = f"{labels(say, row.guess)}={row.marks}", marks_text(say, row.marks)
    return say("Row {number}: {row} ({marks})", number=number, row=played, marks=marks)


def how_to_guess(say: Wording, play: Playable, has_begun: bool, is_new_player: bool) -> str:
    rules = play.position.rules
    if guess := play.entry.draft.code:
        placed = labels(say, guess)
        return say("{guess} is in place. Type ok to send it, or another guess.", guess=placed)
    if has_begun:
        return ""
    example = labels(say, rules.palette * rules.pegs)[: rules.pegs]
    if is_new_player:
        return say("Type a guess, such as {example}, or guide to be shown how.", example=example)
    return say("Type a guess, such as {example}, or help.", example=example)


def how_to_mark(say: Wording, guess: Code | None) -> str:
    if not guess:
        return ""
    return say(
        "The guess is {guess} ({colours}). Type its marks, such as 1b0w, or 0.",
        guess=labels(say, guess),
        colours=" ".join(colour_name(say, colour) for colour in guess),
    )


def how_to_go_back(say: Wording) -> str:
    return say("Type a line from above, or Enter to go back.")


def hint_again(say: Wording) -> str:
    return say("Type hint again for more.")


def saving_again(say: Wording) -> str:
    return say("Saving again, and nothing was lost.")


def help_title(say: Wording) -> str:
    return say("Commands")


def row_examples(say: Wording, gives_marks: bool) -> dict[str, str]:
    if not gives_marks:
        return {"1123": say("Guess. RRYG or red red yellow green do too")}
    return {
        "1b2w": say("Mark the guess. BWW and 1,2 do too; 0 for none"),
        "1123": say("Put a guess of your own in its place"),
        "1123=1b2w": say("Do both at once"),
    }
