"""How each opponent would have done on the secret that the player found."""

from codebreaker.play.table import Table
from codebreaker.session import screen
from codebreaker.session.screen import Block, Cell, TableLine, Text
from codebreaker.words.language import _
from codebreaker.words.opponents import opponent_name, race_result, run_text


def race_blocks(table: Table) -> tuple[Block, ...]:
    """None until `Table.ask_for_race` has been answered."""
    if not table.race:
        return ()
    guesses, title = table.record.guesses, _("On the same secret")
    lines = tuple(
        TableLine(
            (
                Cell(opponent_name(run.opponent)),
                Cell(run_text(run)),
                Cell(race_result(guesses, run)),
            )
        )
        for run in table.race
    )
    return Text(title, "small"), screen.Table("race", title, (), lines)
