"""The functions that answer questions. Importing this loads NumPy."""

from codebreaker.coach.adversary import reply
from codebreaker.coach.best_row import recommend
from codebreaker.coach.dealing import deal_position
from codebreaker.coach.grading import judge_guess, review_game
from codebreaker.coach.keeper import computer_guess, find_conflict
from codebreaker.coach.note_checking import check_notes
from codebreaker.coach.opponents import race
from codebreaker.coach.possible import fresh_secret, list_codes
from codebreaker.coach.puzzles import make_puzzle
from codebreaker.engine.advice import best_guess
from codebreaker.engine.candidates import count_candidates
from codebreaker.engine.solver import warm_up

__all__ = [
    "best_guess",
    "check_notes",
    "computer_guess",
    "count_candidates",
    "deal_position",
    "find_conflict",
    "fresh_secret",
    "judge_guess",
    "list_codes",
    "make_puzzle",
    "race",
    "recommend",
    "reply",
    "review_game",
    "warm_up",
]
