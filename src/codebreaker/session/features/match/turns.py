"""A match on the board: hiding, breaking, watching the computer, and what stands between turns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from codebreaker.coach.questions import ComputerGuess
from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.match import Against, Match, Turn
from codebreaker.core.match_link import find_match
from codebreaker.core.message import Message
from codebreaker.core.position import Status
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Opponent
from codebreaker.notation.codes import parse_code
from codebreaker.play import match as moves
from codebreaker.play.entry import Entry, passing
from codebreaker.play.match import MatchBoard
from codebreaker.play.request import Request
from codebreaker.session import registry
from codebreaker.session.effects import Need, Timer
from codebreaker.session.features.game import row_count
from codebreaker.session.features.match import scoreboard
from codebreaker.session.model import Model
from codebreaker.session.scenes import NO_LIGHTS, Activity, Notice, Shareable
from codebreaker.session.screen import (
    Block,
    BoardShape,
    Button,
    Facts,
    Panel,
    Pictures,
    Text,
)
from codebreaker.session.ui import Ui, picture, text
from codebreaker.store.games import Games
from codebreaker.words import typed
from codebreaker.words.kinds import board_name
from codebreaker.words.pegs import code_pegs
from codebreaker.words.wording import Wording, joined, sentences

# Between the computer's rows.
_WATCHING_MILLISECONDS = 900


def open_match(model: Model, match: Match) -> Model:
    """Unless it is on the board already, as when a link is opened twice."""
    if isinstance(model.activity, InMatch) and model.play.key == match.key:
        return model.activity.take_up(replace(model, dialogs=()), match)
    return model.open(InMatch(MatchBoard(match, _to_look_at(model, match))))


def begin(model: Model, match: Match) -> Model:
    return model.store(lambda games: games.update_match(match, lambda stored: stored), open_match)


def _news(match: Match) -> int | None:
    """The leg that has just ended, until somebody here has moved on from it."""
    if not match.finished or match.turn is Turn.WAIT:
        return None
    has_moved = match.is_hidden and (match.is_here(1 - match.mover) or match.legs[-1].guesses)
    return None if has_moved or match.edits else match.finished - 1


def _to_look_at(model: Model, match: Match) -> int | None:
    """Typed lines need no pause: the leg is told along with the next turn."""
    return None if model.platform.takes_lines or match.is_over else _news(match)


@dataclass(frozen=True)
class InMatch(Activity[MatchBoard]):
    is_game = True
    # Whether the computer is to play its rows with no pause.
    hurries: bool = passing(False)

    @property
    def match(self) -> Match:
        return self.play.match

    @property
    def turn(self) -> Turn | None:
        """None while an earlier leg is on the board."""
        return self.match.turn if self.play.looking_at is None else None

    @property
    def is_watching(self) -> bool:
        return self.turn is Turn.BREAK and not self.play.current_row

    @property
    def stage(self) -> object:
        return self.play.number, self.turn and self.turn.value

    # What it shows

    @property
    def board_shape(self) -> BoardShape:
        return "shield" if self.turn is Turn.HIDE else "none" if self.turn is Turn.WAIT else "rows"

    @property
    def board_key(self) -> str:
        return f"{self.play.key}-{self.play.number}-{self.board_shape}"

    def ok_label(self, say: Wording) -> str:
        return say("Hide it") if self.turn is Turn.HIDE else say("OK")

    def headline(self, ui: Ui) -> str:
        return ui.say("Match")

    def caption(self, ui: Ui) -> str:
        say, match, rules = ui.say, self.match, self.match.rules
        count = say(
            "Round {round} of {rounds}", round=self.play.number // 2 + 1, rounds=match.rounds
        )
        return joined(count, board_name(say, rules) if rules != ORIGINAL else "")

    def secret(self, model: Model) -> Code | None:
        return self.match.legs[self.play.number].secret if self.play.position.is_over else None

    def status(self, ui: Ui) -> Notice:
        model, say, match = ui.model, ui.say, self.match
        if self.turn is not Turn.BREAK:
            return Notice("")
        if scoreboard.is_you(match, match.mover):
            told = "" if self.play.position.rows else scoreboard.standing(say, match)
        else:
            told = say("{name} is guessing.", name=scoreboard.name(say, match, match.mover))
        if model.is_waiting and not self.play.position.rows:
            told = ui.thinking()
        return Notice(joined(row_count(model), told))

    def view(self, ui: Ui) -> Panel | None:
        if self.turn is Turn.BREAK:
            panel = self._breaking(ui)
        elif self.turn is Turn.HIDE:
            panel = self._hiding(ui)
        elif self.turn is Turn.WAIT:
            panel = self._waiting(ui)
        else:
            panel = self._result(ui) if self.match.is_over else self._between_turns(ui)
        if panel:
            score = scoreboard.score_line(ui.say, self.match)
            ui.announce("\n".join(filter(None, (panel.title, panel.subtitle, score))))
        return panel

    def _breaking(self, ui: Ui) -> Panel | None:
        if not (told := tuple(self._told_in_lines(ui))):
            return None
        blocks = *told, scoreboard.score(ui.say, self.match)
        return Panel("match", ui.say("Your turn: break the code."), blocks, closable=False)

    def _hiding(self, ui: Ui) -> Panel:
        say, match = ui.say, self.match
        title, subtitle = say("Hide a code"), ""
        if match.against is Against.HERE:
            title = say("{name}, hide a code", name=scoreboard.name(say, match, match.mover))
            subtitle = say("{name}, look away.", name=scoreboard.name(say, match, 1 - match.mover))
        blocks = *self._told_in_lines(ui), *self._scoreboard(ui), scoreboard.rule(say)
        buttons = self.tools(ui) if ui.model.platform.takes_lines else ()
        return Panel("match", title, blocks, buttons, closable=False, subtitle=subtitle)

    def _waiting(self, ui: Ui) -> Panel:
        say, match = ui.say, self.match
        how = Text(say("Send the link, and open the one that comes back."), "muted")
        buttons = [ui.button("open-reply", say("Open the reply…"), registry.chooser.show_opener)]
        if not all(match.names):
            buttons.append(ui.button("names", say("Add names…"), registry.match.ask_for_names))
        buttons.append(ui.action("share", "main", say("Send the link")))
        blocks = how, *self._scoreboard(ui)
        return Panel("match", scoreboard.standing(say, match), blocks, tuple(buttons), False)

    def _between_turns(self, ui: Ui) -> Panel:
        say, match, number = ui.say, self.match, self.play.number
        blocks = Text(scoreboard.earned(say, match, number), "lead"), scoreboard.score(say, match)
        button = ui.button("next-turn", say("Next turn"), self.send, "main")
        title = scoreboard.attack(say, match, number)
        return Panel("match", title, blocks, (button,), closable=False, is_result=True)

    def _result(self, ui: Ui) -> Panel:
        say, match, last = ui.say, self.match, self.match.finished - 1
        told = tuple(self._told_in_lines(ui)) or (
            Text(f"{scoreboard.attack(say, match, last)}.", "lead"),
        )
        # Whoever broke the last code is the first to know.
        owes_news = match.against is Against.LINK and match.maker(last) != match.seat
        buttons = [ui.action("review")]
        again = ui.button("play-again", say("Rematch"), self._rematch, "" if owes_news else "main")
        buttons += (again, ui.action("share", "main", say("Send the result")))[: 1 + owes_news]
        blocks = *told, scoreboard.score(say, match), *scoreboard.tally(ui, match)
        title = scoreboard.standing(say, match)
        return Panel("match", title, blocks, tuple(buttons), closable=False, is_result=True)

    def _scoreboard(self, ui: Ui) -> tuple[Block, ...]:
        return scoreboard.score(ui.say, self.match), scoreboard.rounds_table(ui.say, self.match)

    def _told_in_lines(self, ui: Ui) -> Iterator[Block]:
        say, match, number = ui.say, self.match, _news(self.match)
        if number is None or not ui.model.platform.takes_lines:
            return
        secret, position = match.legs[number]
        ending = f"{scoreboard.attack(say, match, number)}."
        if position.status is not Status.WON:
            ending = sentences(ending, say("The secret was {code}.", code=code_pegs(secret)))
        yield text(say, sentences(ending, scoreboard.earned(say, match, number)))
        if rows := list(enumerate(position.rows, 1)):
            yield Pictures(tuple(picture(say, *row, str(place)) for place, row in rows))

    def tools(self, ui: Ui) -> tuple[Button, ...]:
        if self.turn is Turn.HIDE:
            return (ui.button("surprise", ui.say("Surprise me"), self._hide_any),)
        if self.is_watching:
            return (ui.button("hurry", ui.say("Skip"), self.send, enabled=not self.hurries),)
        return super().tools(ui)

    def facts(self, ui: Ui) -> Facts:
        match, number = self.match, _news(self.match)
        state: dict[str, Any] = {
            "round": match.round,
            "rounds": match.rounds,
            "points": match.points,
            "turn": match.turn.value,
        }
        if number is not None and ui.model.platform.takes_lines:
            secret, position = match.legs[number]
            rows = [{"guess": guess, "marks": str(marks)} for guess, marks in position.rows]
            state["last"] = {"rows": rows, "status": position.status.value, "secret": secret}
        facts = super().facts(ui)._replace(more={"match": state})
        return facts._replace(guess=None) if self.turn is Turn.HIDE else facts

    def shareable(self, model: Model) -> Shareable | None:
        match = self.match
        is_due = match.against is Against.LINK and match.turn in (Turn.WAIT, Turn.OVER)
        return scoreboard.shareable(model, match) if is_due else None

    def what_to_type(self, model: Model, say: Wording) -> str:
        if self.turn is Turn.HIDE:
            return say("Type hide and your code, as you would type a guess.")
        if self.turn is Turn.BREAK and self.play.current_row:
            # With no example, which might be the code.
            is_first = self.play.entry.is_blank and not self.play.position.rows
            return (
                say("Type a guess, or help.")
                if is_first
                else typed.how_to_guess(say, self.play, True, False)
            )
        return ""

    # What it takes

    @property
    def takes_replies(self) -> bool:
        """An OK that was meant for one turn is not kept for the next."""
        return True

    def actions(self, model: Model) -> dict[str, Callable[..., Model]]:
        if self.match.is_over:
            return {"review": registry.match.show_games}
        if self.turn is Turn.HIDE:
            return {"hide": self._hide_typed}
        if self.turn is Turn.BREAK and self.play.current_row:
            # A typed word is no slip of the finger.
            ask = registry.match.confirm_giving_up
            return {"reveal": self.give_up if model.platform.takes_lines else ask}
        return {}

    def refusal(self, model: Model, action: str) -> Message:
        if action in ("hint", "notes", "why-not"):
            return Message("A match has no hints.")
        if action == "review":
            return Message("A match’s games are reviewed once it is over.")
        if action == "share" and self.match.against is not Against.LINK:
            return Message("Only a match by link has a link to send.")
        return {
            Turn.HIDE: Message("It is time to hide a code: type hide and the code."),
            Turn.BREAK: Message("It is time to break the code: type a guess."),
            Turn.WAIT: Message("It is the other player’s turn. Type share for the link to send."),
            Turn.OVER: Message("This match is over. Type play-again for a rematch, or review."),
        }[self.match.turn]

    def edit(self, model: Model, entry: Entry) -> Model:
        changed, match = super().edit(model, entry), self.match
        if entry.draft == match.draft:
            return changed
        return changed.store(lambda games: games.save_match_draft(match, entry.draft))

    def send(self, model: Model) -> Model:
        if self.is_watching:
            return self.change(model, hurries=True)
        if self.turn is None and not self.match.is_over:
            return self.change(model, play=replace(self.play, looking_at=None))
        if not self.play.current_row:
            return model
        code = self.play.entry.code()
        try:
            self.match.rules.check(code)
        except IllegalMoveError as error:
            return self.edit(model, self.play.entry.turned_down()).refuse(error)
        make = moves.hide if self.turn is Turn.HIDE else moves.guess
        return self.move(model, partial(make, code, self.match))

    def take_line(self, model: Model, line: str) -> Model:
        if reply := find_match(line):
            return registry.starting.start(model, Request(activity="match", match=reply))
        if self.turn is not Turn.BREAK:
            raise IllegalMoveError(self.refusal(model, ""))
        return super().take_line(model, line)

    def give_up(self, model: Model) -> Model:
        return self.move(replace(model, dialogs=()), partial(moves.give_up, self.match))

    def _hide_typed(self, model: Model, words: str) -> Model:
        code = parse_code(words, self.match.rules, model.say.pegs)
        return self.move(model, partial(moves.hide, code, self.match))

    def _hide_any(self, model: Model) -> Model:
        return self.move(model, partial(moves.hide, self._any_code(model), self.match))

    def _any_code(self, model: Model) -> Code:
        rules = self.match.rules
        return rules.code_at(model.sources.random_below(rules.code_count))

    def _rematch(self, model: Model) -> Model:
        match = moves.rematch(self.match, model.new_key(), model.now)
        # By link it may have been played already.
        while (stored := model.read(Games.load_match, match.key)) and stored.is_over:
            match = moves.rematch(stored, model.new_key(), model.now)
        return begin(model, match)

    # What happens to it

    def move(self, model: Model, make: Callable[[Match], Match]) -> Model:
        """It is shown once it is stored."""

        def hear(model: Model, match: Match) -> Model:
            activity = model.activity
            if isinstance(activity, InMatch) and activity.play.key == match.key:
                return activity.take_up(model, match)
            return model

        return model.store(lambda games: games.update_match(self.match, make), hear)

    def follow(self, model: Model) -> Model:
        return self.take_up(model, model.read(Games.load_match, self.play.key) or self.match)

    def take_up(self, model: Model, match: Match) -> Model:
        play = self.play.with_match(match)
        if match.moves == self.match.moves:
            return self.change(model, play=play)
        model = replace(model, explained=NO_LIGHTS)
        if (len(match.legs), match.finished) == (len(self.match.legs), self.match.finished):
            return self.change(model, play=replace(play, looking_at=None))
        # The peg in hand is the last of a code that may just have been hidden.
        play = replace(play, looking_at=_to_look_at(model, match))
        return self.change(replace(model, picked=None), play=play, hurries=False)

    # The computer is asked about the rows alone.

    @property
    def _question(self) -> ComputerGuess:
        return ComputerGuess(self.play.position, Opponent(self.match.against))

    def needs(self, model: Model) -> Iterator[Need]:
        if self.is_watching:
            yield Need(self._question, blocks=True)

    def timer(self, model: Model) -> Timer | None:
        if not (self.is_watching and model.is_answered(self._question)):
            return None
        name = f"match {self.play.key} {len(self.match.moves)}"
        return Timer(name, _WATCHING_MILLISECONDS, self._computer_guesses)

    def settle(self, model: Model) -> Model:
        match = self.match
        if match.is_over and self.turn is None and not model.panel:
            return self.change(model, play=replace(self.play, looking_at=None))
        if match.turn is Turn.HIDE and not match.is_here(match.mover):
            return self._computer_moves(model, moves.hide, self._any_code(model))
        if self.is_watching and (self.hurries or model.platform.is_for_programs):
            return self._computer_guesses(model)
        return model

    def _computer_guesses(self, model: Model) -> Model:
        guess = model.answer(self._question)
        return self._computer_moves(model, moves.guess, guess) if isinstance(guess, str) else model

    def _computer_moves(
        self, model: Model, make: Callable[[Code, Match, Match], Match], code: Code
    ) -> Model:
        """Unless it has just done so in another tab."""
        seen = self.match
        return self.move(model, lambda it: make(code, seen, it) if it.moves == seen.moves else it)
