"""Lines typed in an order that no screen suggests."""

import pytest

from tests.session.player import TERMINAL


@pytest.fixture
def typist(open_player):
    return open_player(TERMINAL)


@pytest.mark.parametrize("aside", ["hint", "notes", "why 3344"])
def test_the_guide_goes_on_after_an_aside(typist, aside):
    typist.enter("guide", "1122", aside, "reply-2")
    assert not typist.screen.refused
    assert typist.find("guide-1-1")


def test_an_empty_line_brings_the_guides_question_back(typist):
    typist.enter("guide", "1122", "hint", "")
    assert typist.find("reply-2", typist.response.situation)


def test_a_refusal_does_not_repeat_what_the_first_marks_mean(typist):
    typist.start(secret="1234").enter("1122", "review")
    assert typist.response.refusal == "A game is reviewed once it is over."


def test_a_strict_refusal_keeps_its_reason(typist):
    typist.start(secret="1156", strict=True).enter("1234", "5678")
    assert "would have got no marks" in typist.response.refusal


def test_the_notes_say_what_to_type(typist):
    assert "Type notes 1 2 " in typist.enter("notes").words(typist.response.reply)
