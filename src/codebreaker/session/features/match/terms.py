"""How a match begins: from its dialog, from the command line, or from the other player's link."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from codebreaker.core.challenge import LONGEST_NAME, tidy_name
from codebreaker.core.draft import Draft
from codebreaker.core.errors import GameError
from codebreaker.core.match import KEY_DIGITS, ROUNDS, USUAL_ROUNDS, Against, Match
from codebreaker.core.match_link import MatchLink
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Opponent
from codebreaker.play import match as moves
from codebreaker.play.match import Arrival, MatchBoard
from codebreaker.play.request import Request
from codebreaker.session.features.board_fields import BoardFields
from codebreaker.session.features.match import scoreboard
from codebreaker.session.features.match.turns import begin, open_match
from codebreaker.session.model import Model
from codebreaker.session.scenes import Notice, Scene
from codebreaker.session.screen import Block, Card, Field, Offer, Panel, Text
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games
from codebreaker.words.kinds import opponent_name

# Of the unfinished matches, so many are offered in the dialog, and so many looked through.
_OFFERED, _SEARCHED = 3, 100


def start(model: Model, request: Request) -> Model:
    """An unfinished match that answers the request is resumed, unless a new one is wanted."""
    if request.match:
        return _open_link(model, request.match)
    on_board = [model.play.match] if isinstance(model.play, MatchBoard) else []
    wanted = request.rules, request.rounds, request.against
    for match in () if request.new else on_board + model.read(Games.match_history, _SEARCHED, True):
        both = zip(wanted, (match.rules, match.rounds, match.against), strict=True)
        if not match.is_over and all(asked in (None, its) for asked, its in both):
            return open_match(model, match)
    board, against = BoardFields.of(request.rules or ORIGINAL), request.against or Against.HERE
    own = "" if against is Against.HERE else model.settings.name
    return Terms(board, request.rounds or USUAL_ROUNDS, against, own, "").start(model)


def _open_link(model: Model, link: MatchLink) -> Model:
    sent, name = moves.as_received(link, model.now), tidy_name(model.settings.name)

    def take(games: Games) -> tuple[Match, Arrival]:
        arrival = moves.arrival(sent, games.load_match(sent.key))
        return games.update_match(
            sent, lambda it: moves.signed(name, moves.receive(sent, it))
        ), arrival

    def show(model: Model, taken: tuple[Match, Arrival]) -> Model:
        (match, arrival), say = taken, model.say
        told = {
            Arrival.OWN: say("That is your own link. It is for the other player to open."),
            Arrival.KNOWN: say("That link brings nothing new. This is how the match stands."),
        }.get(arrival)
        opened = open_match(model, match)
        return replace(opened, notice=Notice(told, blocks=(Text(told),))) if told else opened

    return model.store(take, show)


def show_terms(model: Model) -> Model:
    """They start as those of the last match."""
    terms = Terms(BoardFields.of(ORIGINAL), USUAL_ROUNDS, Against.HERE, model.settings.name, "")
    for last in model.read(Games.match_history, 1):
        own, other = last.names[last.seat] or terms.own, last.names[1 - last.seat]
        terms = Terms(BoardFields.of(last.rules), last.rounds, last.against, own, other)
    return model.push_dialog(terms)


@dataclass(frozen=True)
class Terms(Scene):
    board: BoardFields
    rounds: int
    against: Against
    # The names, as they are typed.
    own: str
    other: str

    def view(self, ui: Ui) -> Panel:
        say, blocks, is_sound = ui.say, [*self._unfinished(ui), *self._options(ui)], True
        try:
            blocks += scoreboard.tally(ui, self._match(ui.model))
        except GameError as error:
            blocks, is_sound = [*blocks, ui.problem(error)], False
        button = ui.button("start", say("New match"), self.start, "primary", enabled=is_sound)
        return Panel("match-dialog", say("Match"), tuple(blocks), (button,))

    def _unfinished(self, ui: Ui) -> Iterator[Block]:
        say, found = ui.say, ui.model.read(Games.match_history, _OFFERED, True)
        offers = []
        for number, match in enumerate(found, 1):
            title, step = scoreboard.standing(say, match), partial(open_match, match=match)
            name = f"{title}: {say('Go on')}"
            button = ui.button(f"match-{number}", say("Go on"), step, name=name)
            offers.append(Offer(title, scoreboard.score_line(say, match), button))
        if offers:
            yield Card(tuple(offers), "unfinished-matches")

    def _options(self, ui: Ui) -> Iterator[Block]:
        say = ui.say
        ways = {
            Against.HERE: say("A friend, on this device"),
            Against.LINK: say("A friend, by link"),
        }
        ways |= {each: opponent_name(say, Opponent(each)) for each in Against if each.is_computer}
        yield ui.choice("against", say("Against"), ways, self.against, self.setter("against"))
        labels = {
            Against.HERE: [say("Player {number}", number=number) for number in (1, 2)],
            Against.LINK: [say("Your name"), say("Your friend’s name")],
        }
        for id, label in zip(("own", "other"), labels.get(self.against, ()), strict=False):
            field = Field(
                f"{id}-name", label, "text", getattr(self, id), placeholder=say("Optional")
            )
            yield ui.field(field, partial(self._type_name, id))
        counts = {count: str(count) for count in ROUNDS}
        yield ui.choice("rounds", say("Rounds"), counts, self.rounds, self.setter("rounds"))
        yield from self.board.blocks(ui, self.setter("board"))

    def _type_name(self, id: str, model: Model, typed: str) -> Model:
        return self.change(model, **{id: typed[:LONGEST_NAME]})

    def _match(self, model: Model, key: str = "") -> Match:
        rules, other = self.board.rules(), "" if self.against.is_computer else self.other
        draft, names = Draft.blank(rules.pegs), (tidy_name(self.own), tidy_name(other))
        return Match(key, rules, self.rounds, self.against, model.now, draft, names)

    def start(self, model: Model) -> Model:
        return begin(model, self._match(model, model.new_key()[:KEY_DIGITS]))
