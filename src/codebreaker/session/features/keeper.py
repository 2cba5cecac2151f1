"""The computer guesses: the player gives the marks, or watches it hunt a secret."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from codebreaker.coach.answers import Conflict
from codebreaker.coach.asking import Question
from codebreaker.coach.questions import ComputerGuess, FindConflict
from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Marks, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.record import Record
from codebreaker.core.setup import Opponent, stable_hash
from codebreaker.notation.codes import parse_code
from codebreaker.play import game as moves
from codebreaker.play.entry import Entry
from codebreaker.play.game import Game
from codebreaker.play.request import Request
from codebreaker.session.effects import Need, Timer
from codebreaker.session.features import marking
from codebreaker.session.features.code_picker import WithCodePicker
from codebreaker.session.features.consent import give_up
from codebreaker.session.features.game import Playing, game_of, move
from codebreaker.session.features.starting import start
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Notice, Scene
from codebreaker.session.screen import Block, Buttons, Card, Facts, Panel, Pictures, Text
from codebreaker.session.spots import Area, Spot
from codebreaker.session.ui import Ui, picture
from codebreaker.words.pegs import code_text, marks_text, rows_text
from codebreaker.words.typed import how_to_mark
from codebreaker.words.wording import Wording

# Between the rows of a game that the computer plays by itself.
_WATCHING_MILLISECONDS = 900
_KEYS = MarkStyle.BLACK_WHITE


def activity_for(game: Game) -> Playing:
    return Watching(game) if game.plays_itself else Keeping(game)


@dataclass(frozen=True)
class ComputerGuessing(Playing):
    @property
    def question(self) -> Question[Code | Conflict | None]:
        game = self.play
        if game.record.ended:
            return FindConflict(game.position)
        return ComputerGuess(game.position, game.record.strategy or Opponent.PERFECT)

    def needs(self, model: Model) -> Iterator[Need]:
        blocks = self.play.entry.is_blank and not self.play.record.ended
        yield Need(self.question, self._set_out, blocks)

    def _set_out(self, model: Model, answer: Code | Conflict | None) -> Model:
        """The computer's guess is not the player's to undo."""
        entry = self.play.entry
        if not (isinstance(answer, str) and entry.is_blank):
            return model
        return self.edit(model, Entry(entry.rules, entry.draft.fill(answer)))

    @property
    def takes_replies(self) -> bool:
        return True

    def win_text(self, say: Wording) -> str:
        return say.plural(
            "The computer found your secret in {n} guess.",
            "The computer found your secret in {n} guesses.",
            self.play.record.guesses,
        )


@dataclass(frozen=True)
class Watching(ComputerGuessing):
    @property
    def takes_pegs(self) -> bool:
        return False

    def advice(self, ui: Ui) -> str:
        if ui.model.is_waiting:
            return ui.thinking()
        return "" if self.play.record.guesses else ui.say("The computer cannot see your secret.")

    def what_to_type(self, model: Model, say: Wording) -> str:
        return super().what_to_type(model, say) if self.play.record.ended else ""

    def send(self, model: Model) -> Model:
        """OK hurries it on."""
        return model if model.is_waiting else super().send(model)

    def timer(self, model: Model) -> Timer | None:
        record = self.play.record
        if record.ended or not record.draft.code:
            return None
        return Timer(f"play {record.key} {len(record.rows)}", _WATCHING_MILLISECONDS, self.send)


@dataclass(frozen=True)
class Keeping(ComputerGuessing):
    @property
    def stage(self) -> object:
        """Marks are for the guess that was seen."""
        record = self.play.record
        return (
            stable_hash(*map(str, record.rows), self.play.entry.is_blank, record.revealed) % 2**32
        )

    def conflict(self, model: Model) -> Conflict | None:
        answer = model.answer(self.question)
        return answer if isinstance(answer, Conflict) else None

    def has_ending(self, model: Model) -> bool:
        return super().has_ending(model) and not self.conflict(model)

    def view(self, ui: Ui) -> Panel | None:
        say, game, conflict = ui.say, self.play, self.conflict(ui.model)
        if self.has_ending(ui.model):
            return super().view(ui)
        draft, title = game.entry.draft, say("Your marks")
        blocks: list[Block] = []
        if (number := game.current_row) and not (conflict and game.entry.is_blank):
            title = say("Mark row {row}", row=number)
            marking.count_on_row(ui, number, draft.marks, _KEYS)
            how = say("Press black once for each peg in place, and white for each in a wrong hole.")
            blocks.append(Text(how, "small"))
        if draft.code and number:
            ui.announce(say("The computer guesses {code}.", code=code_text(say, draft.code)))
        if conflict:
            blocks.append(marking.corrections_card(ui, conflict, _KEYS, _correct))
        label = say("Tell the secret…") if game.record.rows else say("Enter it, and watch…")
        blocks.append(Buttons((ui.button("tell-secret", label, _ask_for_secret, "link"),)))
        return Panel("keeper", title, tuple(blocks), (), False, "conflict" if conflict else "")

    def headline(self, ui: Ui) -> str:
        return ui.say("No code fits") if self.conflict(ui.model) else super().headline(ui)

    def status(self, ui: Ui) -> Notice:
        conflict = self.conflict(ui.model)
        return marking.conflict_notice(ui.say, conflict) if conflict else super().status(ui)

    def advice(self, ui: Ui) -> str:
        if ui.model.is_waiting:
            return ui.thinking()
        goal = ui.say("Think of a code, keep it to yourself, and mark each guess.")
        return "" if self.play.record.guesses else goal

    def facts(self, ui: Ui) -> Facts:
        ui.ask(self.question)
        conflict = self.conflict(ui.model)
        return super().facts(ui)._replace(more={"conflict": conflict.rows} if conflict else None)

    def what_to_type(self, model: Model, say: Wording) -> str:
        if self.conflict(model):
            return say("Type correct ROW MARKS, or secret CODE to see which rows are mis-marked.")
        if self.play.record.ended:
            return super().what_to_type(model, say)
        return how_to_mark(say, self.play.entry.draft.code)

    def actions(self, model: Model) -> dict[str, Callable[..., Model]]:
        actions, is_typed = super().actions(model), model.platform.takes_lines
        actions |= {
            "reveal": _ask_for_secret if self.play.record.rows and not is_typed else give_up,
            "add-black": partial(_add_mark, "black"),
            "add-white": partial(_add_mark, "white"),
            "correct": lambda model, words: _correct(*marking.typed_correction(words), model),
            "secret": _typed_secret,
        }
        if self.conflict(model):
            actions.pop("review", None)
        return actions

    def refusal(self, model: Model, action: str) -> Message:
        if action == "review" and self.conflict(model):
            return Message("No code fits these rows. Mend them before a review.")
        return super().refusal(model, action)

    @property
    def can_undo(self) -> bool:
        record = self.play.record
        return self.play.entry.can_undo or (bool(record.rows) and not record.revealed)

    def undo(self, model: Model) -> Model:
        if self.play.entry.can_undo or not self.can_undo:
            return super().undo(model)
        return move(model, partial(moves.take_back_marks, self.play.record.rows, model.now))

    def press_row(self, model: Model, spot: Spot) -> Model | None:
        if spot.area is not Area.MARKS:
            return None
        return model.show_panel(Correcting(spot.row, self.play.record.rows[spot.row - 1].marks))

    def send(self, model: Model) -> Model:
        if model.platform.takes_lines:
            raise IllegalMoveError(
                Message("Type the marks of the guess, such as 1b0w, or 0 for none.")
            )
        return super().send(model)

    def have_marked(self, model: Model, guess: Code) -> Model:
        record = self.play.record
        row = Row(guess, record.draft.marks)
        return move(model, partial(moves.add_row, row, record.rows, model.now))

    def take_line(self, model: Model, line: str) -> Model:
        game, record = self.play, self.play.record
        if record.ended:
            return super().take_line(model, line)
        guess, marks = marking.typed_turn(model, line)
        if not (guess := guess or record.draft.code):
            raise IllegalMoveError(
                Message("There is no guess to mark until the conflict is mended.")
            )
        game.position.check(guess)
        if marks is None:
            return self.edit(model, game.entry.fill(guess))
        return move(model, partial(moves.add_row, Row(guess, marks), record.rows, model.now))


def _give_marks(model: Model, marks: Marks) -> Model:
    """Marks are not for a guess that is yet to be seen."""
    is_open = model.play.current_row and not model.is_waiting
    return model.edit(lambda entry: entry.give_marks(marks)) if is_open else model


def _add_mark(colour: str, model: Model) -> Model:
    panel = model.panel if isinstance(model.panel, Correcting) else None
    marks = panel.marks if panel else model.play.entry.draft.marks
    marks = marking.with_one_more(marks, colour, model.play.position.rules.pegs)
    return panel.change(model, marks=marks) if panel else _give_marks(model, marks)


def _correct(number: int, marks: Marks, model: Model) -> Model:
    correct = partial(moves.correct_marks, number, marks, model.now)
    return move(model, correct, lambda model: model.show_panel(None))


@dataclass(frozen=True)
class Correcting(Scene):
    number: int
    marks: Marks

    def applies(self, model: Model) -> bool:
        return self.number <= len(model.play.position.rows)

    def view(self, ui: Ui) -> Panel:
        say = ui.say
        ui.point(Lights({self.number: "accent"}))
        marking.count_on_row(ui, self.number, self.marks, _KEYS)
        correct = partial(_correct, self.number, self.marks)
        buttons = (
            ui.button("cancel", say("Cancel"), Model.close),
            ui.button("correct-marks", say("Correct"), correct, "primary"),
        )
        return Panel("keeper", say("Correct row {row}", row=self.number), (), buttons, False)

    def press_key(self, model: Model, name: str) -> Model | None:
        return _correct(self.number, self.marks, model) if name == "enter" else None


def _ask_for_secret(model: Model) -> Model:
    position = model.play.position
    return model.show_dialog(
        (TellSecret if position.rows else SetSecret)(Entry.blank(position.rules))
    )


def _typed_secret(model: Model, words: str) -> Model:
    secret = parse_code(words, model.play.position.rules, model.say.pegs)
    blocks = tuple(_check_marks(model.say, game_of(model).record, secret))
    return _mend(secret, replace(model, notice=Notice("", blocks=blocks)))


def _mend(secret: Code, model: Model) -> Model:
    return move(replace(model, dialogs=()), partial(moves.mend, secret, model.now))


@dataclass(frozen=True)
class TellSecret(WithCodePicker):
    secret: Entry

    def view(self, ui: Ui) -> Panel:
        say, record = ui.say, game_of(ui.model).record
        secret, can_mend = self.secret.draft.code or "", False
        verdict: tuple[Block, ...] = ()
        try:
            if secret:
                verdict = tuple(_check_marks(say, record, secret))
                can_mend = bool(moves.true_marks(record, secret))
                ui.announce(Card(verdict[:1]))
        except IllegalMoveError as error:
            verdict = (ui.problem(error),)
        mend = partial(_mend, secret)
        buttons = [ui.button("mend", say("Mend the marks"), mend, "primary", enabled=can_mend)]
        if not record.ended:
            end = ui.button("end-game", say("End the game"), lambda model: give_up(model.close()))
            buttons.insert(0, end)
        request = Text(say("Enter your secret, to have every row’s marks checked."))
        blocks = (request, self.picker(ui, self.secret), *verdict)
        return Panel("tell-the-secret", say("Tell the Secret"), blocks, tuple(buttons))


@dataclass(frozen=True)
class SetSecret(WithCodePicker):
    """Before any marks have been given, the game can take that over."""

    secret: Entry

    def view(self, ui: Ui) -> Panel:
        say, secret = ui.say, self.secret.draft.code
        request = Request.for_another(game_of(ui.model).record)._replace(secret=secret)
        begin = partial(start, request=request)
        button = ui.button("start", say("Start"), begin, "primary", enabled=bool(secret))
        blocks = Text(say("Enter a secret, and see it cracked.")), self.picker(ui, self.secret)
        return Panel("watch-dialog", say("Watch the computer"), blocks, (button,))


def _check_marks(say: Wording, record: Record, secret: Code) -> Iterator[Block]:
    wrong = moves.true_marks(record, secret)
    if not wrong:
        yield Text(say("Every row is marked correctly."), id="note")
        return
    yield Text(say("Mis-marked: {rows}.", rows=rows_text(say, tuple(wrong))), "problem", "note")
    for number, marks in wrong.items():
        guess, given = record.rows[number - 1]
        earns = say(
            "Row {number} earns {marks}, not {given}.",
            number=number,
            marks=marks_text(say, marks),
            given=marks_text(say, given),
        )
        yield Text(earns, "muted")
        yield Pictures((picture(say, guess, marks),))
