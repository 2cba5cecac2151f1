"""The functions that answer questions. Importing this loads NumPy."""

from codebreaker.coach.adversary import reply
from codebreaker.coach.dealing import deal_position, deal_race
from codebreaker.coach.grading import judge_guess, review_game
from codebreaker.coach.opponents import computer_guess, find_conflict, fresh_secret, race
from codebreaker.coach.puzzles import make_puzzle
from codebreaker.coach.what_if import best_guesses, try_guess
from codebreaker.engine.advice import best_guess

__all__ = [
    "best_guess",
    "best_guesses",
    "computer_guess",
    "deal_position",
    "deal_race",
    "find_conflict",
    "fresh_secret",
    "judge_guess",
    "make_puzzle",
    "race",
    "reply",
    "review_game",
    "try_guess",
]
