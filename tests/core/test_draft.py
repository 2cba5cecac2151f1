from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.draft import Draft
from codebreaker.core.marks import Marks


def test_a_draft_is_a_code_only_when_full():
    draft = Draft.blank(2).place(1, "3")
    assert (draft.pegs, draft.code) == (".3", None)
    assert draft.place(0, "5").code == "53"


def test_another_peg_replaces_the_first():
    assert Draft("1234").place(2, "8").code == "1284"


def test_the_search_for_a_free_hole_goes_round_the_end():
    assert [Draft(".1.2").free_hole(start) for start in range(5)] == [0, 2, 2, 0, 0]
    assert Draft("1234").free_hole() is None


def test_only_a_peg_can_be_held():
    held = Draft("12..").toggle_hold(0).toggle_hold(3)
    assert held.held == {0}
    assert held.clear(0) == Draft(".2..")
    assert held.toggle_hold(0) == Draft("12..")


def test_a_hold_moves_with_its_peg():
    assert Draft("12..", frozenset({0})).swap(0, 3) == Draft(".2.1", frozenset({3}))


@given(st.text("12.", min_size=4, max_size=4), *[st.integers(0, 3)] * 3)
def test_swapping_twice_changes_nothing(pegs, held, first, second):
    draft = Draft(pegs).toggle_hold(held)
    assert draft.swap(first, second).swap(first, second) == draft


def test_the_next_row_keeps_only_held_pegs_and_notes():
    draft = Draft.blank(4).fill("1234").toggle_hold(1).with_marks(Marks(1, 1))
    draft = draft.toggle_crossed_out("7").toggle_crossed_out("8").toggle_crossed_out("7")
    assert draft.after("1234") == Draft(".2..", frozenset({1}), frozenset("8"))
