"""The card at the end of a game: the result, the score, the lesson, and what to do next."""

from collections.abc import Iterator
from functools import partial

from codebreaker.core.position import Status
from codebreaker.core.setup import Mode
from codebreaker.play.days import DAILY_MODES, daily_game
from codebreaker.play.practice import practisable_rows
from codebreaker.session.controls import Controls
from codebreaker.session.dialogs.today import play_day
from codebreaker.session.panels.practice import practise_game
from codebreaker.session.panels.race import race_blocks
from codebreaker.session.panels.review import lesson_card
from codebreaker.session.panels.rival import answer_button, comparison
from codebreaker.session.screen import Block, Button, Figure, Figures, Panel, Text
from codebreaker.session.state import Lights, State, View
from codebreaker.store.statistics import best_time, daily_streak
from codebreaker.words import review as words
from codebreaker.words.days import daily_name, duration
from codebreaker.words.language import _, ngettext, sentences, whole
from codebreaker.words.lessons import lesson_text
from codebreaker.words.status import result


def show_ending(state: State) -> None:
    """Unless there is nothing to say, or another panel has this game in hand."""
    record, usual = state.table.record, state.usual_panel
    is_players = (
        record.ended
        and (record.guesses or record.challenger)
        and not state.table.mode.computer_guesses
    )
    is_taken = usual and usual.game_key == record.key
    if is_players and not (is_taken or state.platform.is_for_programs):
        state.usual_panel = EndingPanel(state)


class EndingPanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._is_puzzle = self.table.record.setup.mode is Mode.PUZZLE
        if not self._is_puzzle:
            self.table.ask_for_review()
            self.table.ask_for_race()

    def make(self, ui: Controls) -> Panel:
        review = None if self._is_puzzle else self.table.review
        figures = tuple(self._figures())
        blocks: list[Block] = [Figures(figures)] if figures else []
        if compared := comparison(self.table):
            # The comparison has both scores, and the friend takes the place of the opponents.
            blocks = [*compared, *(lesson_card(review) if review and review.lesson else ())]
            blocks += [Figures((each,)) for each in figures if each.id == "streak"]
            self.news = compared[0].text
        elif review and review.lesson and not self.table.record.challenger:
            blocks += *lesson_card(review), *race_blocks(self.table)
            self.news = sentences(
                *(f"{each.value} {each.label}." for each in figures), lesson_text(review)
            )
            if review.costliest_row:
                self.lights = Lights(dict.fromkeys(review.lesson.rows, "caution"))
        elif not self._is_puzzle and self.table.pending.questions:
            blocks.append(Text(self.state.thinking, "muted"))
        review_label = _("Solution") if self._is_puzzle else _("Review")
        buttons = (
            ui.action("share", "primary"),
            ui.action("review")._replace(label=review_label),
            self._next_thing(ui),
        )
        return Panel("ending", result(self.table.record), tuple(blocks), buttons)

    def _figures(self) -> Iterator[Figure]:
        table, record, review = self.table, self.table.record, self.table.review
        is_won = table.position.status is Status.WON
        if not self._is_puzzle and review:
            if review.score is not None:
                yield Figure("score", words.score_figure(review), _("score"))
            if is_won and review.with_luck:
                yield Figure("luck", *words.luck_in_all(review))
        if self._is_puzzle and is_won and record.seconds and table.settings.show_times:
            yield Figure("time", duration(record.seconds), _("your time"))
            if best := best_time(table.games, record.setup):
                yield Figure("best-time", duration(best), _("best at this level"))
        if record.daily:
            days = daily_streak(table.games, table.sources.now().date(), record.setup.mode)
            if days:
                yield Figure("streak", whole(days), ngettext("day in a row", "days in a row", days))

    def _next_thing(self, ui: Controls) -> Button:
        """After one daily game the other, then its costly rows, and else more of the same."""
        table, today = self.table, self.table.sources.now().date()
        if table.record.challenger:
            return answer_button(self.state, ui)
        for mode in DAILY_MODES if table.record.daily else ():
            record = daily_game(table.games, mode, today)
            if not (record and record.ended):
                return ui.button(
                    "next", daily_name(mode), partial(play_day, self.state, mode, today)
                )
        if practisable_rows(table.record):
            return ui.button("next", _("Practise it"), partial(practise_game, self.state))
        label = _("Another puzzle") if self._is_puzzle else _("Play again")
        return ui.button("next", label, ui.actions["new-game"].run)
