"""How a match stands: its players' names, the score, the tally, and the message that carries it."""

from collections.abc import Iterator

from codebreaker.core.match import Against, Match, Turn
from codebreaker.core.match_link import MatchLink, format_match
from codebreaker.core.position import Status
from codebreaker.core.setup import Opponent
from codebreaker.core.version import NAME
from codebreaker.session.model import Model
from codebreaker.session.scenes import Shareable
from codebreaker.session.screen import Cell, Figure, Figures, Table, TableLine, Text
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games
from codebreaker.words.kinds import opponent_name
from codebreaker.words.wording import Wording, joined

# Rounds that are still to come are listed only in a match as short as this.
_ROUNDS_LISTED = 3


def name(say: Wording, match: Match, seat: int) -> str:
    if match.against.is_computer and seat != match.seat:
        return opponent_name(say, Opponent(match.against))
    return match.names[seat] or say("Player {number}", number=seat + 1)


def is_you(match: Match, seat: int) -> bool:
    """Of two at one device, neither is."""
    return match.against is not Against.HERE and seat == match.seat


def label(say: Wording, match: Match, seat: int) -> str:
    return say("You") if is_you(match, seat) else name(say, match, seat)


def round_count(say: Wording, match: Match) -> str:
    return say("Round {round} of {rounds}", round=match.round, rounds=match.rounds)


def score(say: Wording, match: Match) -> Figures:
    return Figures(
        tuple(
            Figure(f"points-{seat + 1}", str(points), label(say, match, seat))
            for seat, points in enumerate(match.points)
        )
    )


def score_line(say: Wording, match: Match) -> str:
    one, other = match.points
    return f"{name(say, match, 0)} {one} – {other} {name(say, match, 1)}"


def rounds_table(say: Wording, match: Match) -> Table:
    def points(number: int) -> Cell:
        if number < match.finished:
            return Cell(str(match.legs[number].points))
        return Cell("…" if number == match.finished else "")

    lines = tuple(
        TableLine(
            (
                Cell(say("Round {round}", round=done + 1)),
                *(points(2 * done + match.maker(seat)) for seat in (0, 1)),
            )
        )
        for done in range(match.rounds if match.rounds <= _ROUNDS_LISTED else match.round)
    )
    return Table(
        "scoreboard", say("Rounds"), ("", label(say, match, 0), label(say, match, 1)), lines
    )


def rule(say: Wording) -> Text:
    return Text(say("The code’s maker scores a point for each row that it takes."), "small")


def attack(say: Wording, match: Match, number: int) -> str:
    """How a leg ended."""
    position, breaker = match.legs[number].position, 1 - match.maker(number)
    is_won, guesses = position.status is Status.WON, len(position.rows)
    if is_you(match, breaker):
        return say("Cracked in {guesses}", guesses=guesses) if is_won else say("Not cracked")
    who = name(say, match, breaker)
    if is_won:
        return say("{name} cracked it in {guesses}", name=who, guesses=guesses)
    if position.revealed:
        return say("{name} gave up", name=who)
    return say("{name} did not crack it", name=who)


def earned(say: Wording, match: Match, number: int) -> str:
    points, maker = match.legs[number].points, match.maker(number)
    if is_you(match, maker):
        return say.plural("You score {n} point.", "You score {n} points.", points)
    who = name(say, match, maker)
    return say.plural("{name} scores {n} point.", "{name} scores {n} points.", points, name=who)


def standing(say: Wording, match: Match) -> str:
    """Whose turn it is, or who has won."""
    if match.is_over:
        if match.leader is None:
            return say("A draw")
        winner = name(say, match, match.leader)
        return say("You win") if is_you(match, match.leader) else say("{name} wins", name=winner)
    if match.turn is Turn.WAIT:
        return say("Waiting for {name}", name=name(say, match, match.mover))
    if is_you(match, match.mover):
        return say("Your turn against {name}", name=name(say, match, 1 - match.seat))
    return say("{name} to play", name=name(say, match, match.mover))


def tally(ui: Ui, match: Match) -> Iterator[Text]:
    say, (won, drawn, lost) = ui.say, ui.model.read(Games.tally, match)
    if won or drawn or lost:
        one, other = label(say, match, match.seat), label(say, match, 1 - match.seat)
        wins = say("Matches won: {score}", score=f"{one} {won} – {lost} {other}")
        draws = say.plural("{n} draw", "{n} draws", drawn) if drawn else ""
        yield Text(joined(wins, draws), "small", "tally")


def shareable(model: Model, match: Match) -> Shareable:
    say, address, word = model.say, model.platform.address, format_match(MatchLink.of(match))
    link = f"{address}#challenge={word}" if address else word
    if match.is_over:
        way_in = say("See how it ended: {link}", link=link)
    else:
        way_in = say("Your turn: {link}", link=link)
    heading = joined(NAME, say("Match"), round_count(say, match))
    text = "\n".join((heading, score_line(say, match), way_in))
    return Shareable(text, say("Copied to the clipboard. Paste it into a message."), word)
