import pytest

from benchmarks.opponents import game_lengths, mean
from codebreaker.coach.answers import Conflict
from codebreaker.coach.questions import ComputerGuess, Race
from codebreaker.core.marks import contradicted_rows, mark
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import OPPONENT_MEANS, Opponent, Strategy
from tests.coach.plain import position


def slips(rows):
    return [row for played, row in enumerate(rows) if contradicted_rows(row.guess, rows[:played])]


@pytest.mark.parametrize("opponent", OPPONENT_MEANS)
def test_the_mean_that_players_are_shown_is_the_one_over_every_secret(opponent):
    lengths = game_lengths(opponent)
    assert (lengths.total(), round(mean(lengths), 2)) == (4096, OPPONENT_MEANS[opponent])


def test_each_behaves_as_such_a_person_would():
    beginner, club, perfect = Race(Position(), "8271").answer()
    assert [row.guess for row in beginner.rows[:4]] == ["1122", "3344", "5566", "7788"]
    assert slips(beginner.rows)
    assert (club.rows[0].guess, slips(club.rows)) == ("1234", [])
    assert [run.rows[-1].guess for run in (beginner, club, perfect)] == ["8271"] * 3


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("rules", "secret"),
    [
        (Rules(2, 2), "21"),
        (Rules(7, 3), "3312132"),
        (Rules(4, 10, repeats=False), "9035"),
        (Rules(4, 8, attempts=2), "8756"),
    ],
)
def test_a_race_is_run_by_the_rules_of_any_board(rules, secret, strict):
    for run in Race(Position(rules, strict=strict), secret).answer():
        assert all(row.marks == mark(secret, row.guess) for row in run.rows)
        assert len({row.guess for row in run.rows}) == len(run.rows) <= rules.attempts
        assert run.is_won == (run.rows[-1].guess == secret) == (rules.attempts > 2)


@pytest.mark.parametrize("opponent", OPPONENT_MEANS)
def test_every_opponent_notices_marks_that_conflict(opponent):
    answer = ComputerGuess(position("1122=1b0w 3344=0b0w 1122=0b1w"), opponent).answer()
    assert isinstance(answer, Conflict)


def test_every_strategy_is_an_opponent():
    assert set(Strategy) < set(Opponent)
