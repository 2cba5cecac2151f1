"""Reviews stored games that have no score yet, newest first, while the coach is idle."""

from functools import partial

from codebreaker.coach.questions import ReviewGame
from codebreaker.coach.review import Review
from codebreaker.core.record import Record
from codebreaker.play import moves
from codebreaker.play.modes import review_question
from codebreaker.store.counting import Scope
from codebreaker.store.games import Games
from codebreaker.store.statistics import unreviewed_games

# Up to this many codes a review is over in a moment, so a question that follows it need not wait.
_QUICK_CODES = 4096


def is_quick(scope: Scope) -> bool:
    return scope.rules.code_count <= _QUICK_CODES


class OldReviews:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._scope: Scope | None = None
        self._next: Record | None = None
        self._last_key = ""
        self.done = 0

    def work_on(self, scope: Scope | None) -> None:
        """With None, it rests."""
        if scope != self._scope:
            self._scope = scope
            self._advance()

    @property
    def question(self) -> ReviewGame | None:
        return review_question(self._next) if self._next else None

    def finish(self, outcome: object) -> None:
        """After a failure, which the player did not ask for, it rests without a word."""
        record, self._next = self._next, None
        if record and isinstance(outcome, Review):
            self._games.amend(record.key, partial(moves.keep_review, review=outcome))
            self._last_key, self.done = record.key, self.done + 1
            self._advance()

    def answer_here(self) -> bool:
        """Review one game in this process, and say whether there was one."""
        if question := self.question:
            self.finish(question.answer())
        return question is not None

    def _advance(self) -> None:
        found = unreviewed_games(self._games, self._scope, 1) if self._scope else []
        # A review that could not be stored must not be asked for again and again.
        self._next = found[0] if found and found[0].key != self._last_key else None
