import pytest

from codebreaker.coach.questions import CheckNotes, Explain
from codebreaker.coach.reasoning.steps import Technique
from codebreaker.core.marks import against
from codebreaker.core.notes import Notes
from codebreaker.words.hints import against_text
from codebreaker.words.pegs import plain
from codebreaker.words.reasoning import step_text, where_to_look, wrong_note_text
from codebreaker.words.techniques import technique_name
from codebreaker.words.wording import ENGLISH
from tests.coach.plain import position


def step_of(technique, rows):
    return next(step for step in Explain(position(rows)).answer() if step.technique == technique)


@pytest.mark.parametrize(
    ("technique", "rows", "text"),
    [
        ("no-marks", "1122=0", "Row 1 got no marks. So red and yellow are not in the code."),
        (
            "repeated-colour",
            "1111=2b",
            "Row 1 got 2 marks, and only red can earn them. So exactly 2 pegs are red.",
        ),
        (
            "blacks-needed",
            "2344=0 2134=1b",
            "Remember: yellow, green and blue are not in the code. "
            "Row 2 got 1 black, and only red in hole 2 can earn it. So hole 2 is red.",
        ),
        (
            "compare-rows",
            "1234=1b1w 1235=1b2w",
            "Rows 1 and 2 have the same colours, except that row 2 has orange instead of blue. "
            "It got 1 more mark. So orange is in the code, and blue is not in the code.",
        ),
        (
            "suppose",
            "5781=2b 2765=1w",
            "Suppose hole 3 is yellow. Row 2 got only 1 mark, and yellow explains it. "
            "Then orange is not in the code. Remember: hole 2 is not cyan. "
            "But row 1 got 2 black, and only red in hole 4 could earn one. "
            "That cannot be, so hole 3 is not yellow.",
        ),
    ],
)
def test_the_reason_comes_before_the_conclusion(technique, rows, text):
    steps = Explain(position(rows)).answer()
    assert (technique, text) in [
        (step.technique, plain(ENGLISH, step_text(ENGLISH, step))) for step in steps
    ]


def test_where_to_look_names_the_rows_and_no_colour():
    said = where_to_look(ENGLISH, step_of("compare-rows", "1234=1b1w 1235=1b2w"))
    assert said == "Compare rows 1 and 2. Which colours changed, and what happened to the marks?"


def test_every_technique_has_a_name_of_its_own():
    assert len({technique_name(ENGLISH, each) for each in Technique}) == len(Technique)


def test_why_not_this_row():
    reasons = against("1256", position("1234=1w 7788=0 5611=1b2w").rows)
    assert [against_text(ENGLISH, each) for each in reasons] == [
        "If this were the secret, row 1 would have got 2 black. It got 1 white.",
        "If this were the secret, row 3 would have got 3 white. It got 1 black and 2 white.",
    ]


def test_a_wrong_note_is_told_from_one_that_is_only_early():
    def checked(notes):
        return plain(
            ENGLISH, wrong_note_text(ENGLISH, CheckNotes(position("1234=0"), notes).answer())
        )

    assert checked(Notes(confirmed=frozenset({(2, "1")}))) == (
        "You noted that hole 2 is red. But then no code fits row 1."
    )
    assert checked(Notes(frozenset({(2, "5")}))).startswith(
        "You crossed out orange for hole 2. The rows do not show that yet"
    )
