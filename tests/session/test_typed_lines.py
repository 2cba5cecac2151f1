"""Lines typed in an order that no screen suggests."""

import pytest

from codebreaker.core.setup import Mode
from tests.session.player import TERMINAL


@pytest.fixture
def typist(open_player):
    return open_player(TERMINAL)


@pytest.mark.parametrize("aside", ["hint", "notes", "why 3344"])
def test_the_guide_goes_on_after_an_aside(typist, aside):
    typist.enter("guide", aside, "1b")
    assert not typist.screen.refused
    assert typist.find("next")


def test_an_empty_line_brings_the_guides_question_back(typist):
    typist.enter("guide", "hint", "")
    assert typist.find("task", typist.response.situation)


def test_a_refusal_does_not_repeat_what_the_first_marks_mean(typist):
    typist.start(secret="1234").enter("1122", "review")
    assert typist.response.refusal == "A game is reviewed once it is over."


def test_a_strict_refusal_keeps_its_reason(typist):
    typist.start(secret="1156", strict=True).enter("1234", "5678")
    assert "would have got no marks" in typist.response.refusal


def test_the_notes_say_what_to_type(typist):
    assert "Type notes 1 2 " in typist.enter("notes").words(typist.response.reply)


@pytest.mark.parametrize("mode", [Mode.STANDARD, Mode.KEEPER])
def test_revealing_a_finished_game_leaves_it_as_it_ended(typist, mode):
    typist.start(mode=mode, secret="1234").enter("1234")
    while not typist.record.ended:
        typist.enter("ok")
    ended = typist.record
    assert not typist.enter("reveal").response.refusal
    assert typist.record == ended


def test_a_keeper_can_ask_why_a_row_is_not_the_secret(typist):
    typist.start(mode=Mode.KEEPER).enter("1122=0", "1345=1b", "why 2")
    assert "Row 2 cannot be the secret." in typist.words(typist.response.reply)


def test_telling_the_secret_still_says_how_the_game_ended(typist):
    typist.start(mode=Mode.KEEPER).enter("1234=0", "secret 1234")
    assert "Mis-marked: row 1." in typist.words(typist.response.reply)
    assert "found your secret in 1 guess" in typist.words(typist.response.situation)


@pytest.mark.parametrize("exercise", ["guide", "practice"])
def test_back_leaves_an_exercise_for_the_game_that_waits(typist, exercise):
    waiting = typist.model.play.key
    assert typist.enter(exercise, "back").model.play.key == waiting


def test_the_guide_says_how_to_leave_it(typist):
    assert "back to leave" in typist.enter("guide", "hint").response.refusal


def test_help_is_given_after_a_refusal(typist):
    assert typist.enter("99").response.refusal
    assert not typist.enter("help").response.refusal
    assert typist.find("help", typist.response.reply)
