from typing import get_args

import pytest
from rich.console import Console

from codebreaker.cli.blocks import BlockRenderer
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.session import screen as s

MARKUP = "[bold]x"
PIECES = s.Piece("a", "1", ""), s.Piece("b", "2", "", crossed_out=True), s.Piece("c", "3", "")
EXAMPLES = [
    (s.Text("", spans=(s.Span(f"{MARKUP} is "), s.Span("red", "1"))), f"{MARKUP} is red (1)"),
    (s.Pictures((s.Picture("1.?4", "", s.Marks(1, 2), "Row"),)), "Row 1·?4=1b2w"),
    (s.Buttons((s.Button("go", MARKUP), s.Button("no", "No", enabled=False))), f"go {MARKUP}"),
    (
        s.Choice("pet", "Pet", (s.Option("a", "Cat"), s.Option("b", "Dog")), "b"),
        "Pet [ ] pet a Cat [x] pet b Dog",
    ),
    (s.Switch("loud", "Be loud", True), "[x] loud Be loud"),
    (s.Field("name", "Your name", "text", MARKUP), f"name {MARKUP} Your name"),
    (s.Grid("notes", "", (s.PieceLine("Hole 1", PIECES),)), "Hole 1 1 - 3"),
    (
        s.Table("t", "", (MARKUP, "B"), (s.TableLine((s.Cell(MARKUP), s.Cell("", pegs="12"))),)),
        f"{MARKUP} B {MARKUP} 12",
    ),
    (s.Chart("bars", "", (s.Point(1, "a", "one"), s.Point(0, "b")), 24), "a ▇▇ one"),
    (s.Chart("bars", "Nothing yet", (s.Point(0, "a"),)), "Nothing yet"),
    (s.Chart("line", "", (s.Point(7, caption="7"), s.Point(0, caption="0"))), "██▁▁ 7 0"),
    (s.Figures((s.Figure("won", "3", "Won"),)), "Won 3"),
    (
        s.Calendar(
            "days", "May", ("Mo", "Tu"), (None, s.Button("d", "1", checked=True, tone="good"))
        ),
        "May Mo Tu 1*",
    ),
    (s.Offer("Today", "No. 1", s.Button("go", "Play")), "go Today · No. 1"),
    (s.Doors((s.Button("in", "Learn", detail="Marks"),)), "in Learn: Marks"),
    (s.Path((s.Stage("one", "Marks, done", "Marks", "", "done"),)), "[x] one Marks, done"),
    (s.Progress("Working", 0.5), "Working 50%"),
    (s.Card((s.Text("One"), s.Text("Two"))), "One Two"),
]


@pytest.mark.parametrize(("block", "words"), EXAMPLES)
def test_a_block_is_drawn_with_its_text_as_text(block, words):
    console = Console(width=80, color_system=None)
    with console.capture() as page:
        console.print(BlockRenderer(USUAL_PEGS.looks).drawn([block]))
    assert " ".join(page.get().split()) == words


def test_every_kind_has_an_example():
    assert {type(block) for block, _words in EXAMPLES} == set(get_args(s.Block))
