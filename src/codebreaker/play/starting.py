"""From a request to a game: one that is stored already, or a fresh one."""

from dataclasses import replace
from datetime import date

from codebreaker.coach.limits import check_board, check_practice_board
from codebreaker.core.challenge import Challenge, Challenger, tidy_name
from codebreaker.core.draft import Draft
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import SEEDS, Mode, Opponent, Setup, stable_hash
from codebreaker.core.sheet import USUAL_STYLE
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.store.belongings import NAME
from codebreaker.store.counting import dated, first_playing, is_seen
from codebreaker.store.games import Games

# How far back an ID is known for that of a daily game.
_DAYS_RECOGNISED = 366
# Two people may well find a secret by the same few guesses, but not by more.
_GUESSES_BY_CHANCE = 2


def check_request(request: Request, today: date) -> None:
    """Raise if no game can answer the request."""
    request.check(today)
    if request.activity == "practice":
        check_practice_board(request.rules or ORIGINAL)
    check_board(request.game or request.kind())


def game_to_resume(request: Request, games: Games) -> Record | None:
    if request.new or request.secret:
        return None
    if request.style:
        # A link that is opened again leads to the same sheet, unless that has been changed.
        alike = games.with_setup(_setup_of_link(request))
        return next((x for x in alike if (x.style, x.rows) == (request.style, request.rows)), None)
    if request.challenge and (own := _game_that_made(request.challenge, games)):
        return own
    if setup := request.game or (request.daily and request.kind().for_day(request.daily)):
        playings = [each for each in games.with_setup(setup) if not each.is_retry]
        # A daily is played once, and a challenge is compared with the playing that counts.
        if playings and (request.challenge or any(each.daily for each in playings)):
            return first_playing([each for each in playings if not each.practice] or playings)
        return next((each for each in playings if not each.ended), None)
    current = games.current()
    if current and request.describes_kind and not _is_unfinished_of_kind(current, request):
        return None
    return current


def challenger_of(request: Request, games: Games) -> Challenger | None:
    """The friend to compare the game with. Nobody plays against their own challenge."""
    challenge = request.challenge
    return challenge.challenger if challenge and not _game_that_made(challenge, games) else None


def _game_that_made(challenge: Challenge, games: Games) -> Record | None:
    name, guesses, helped = challenge.challenger
    # The player's name may have changed since it was signed.
    is_no_chance = len(guesses) > _GUESSES_BY_CHANCE and not helped
    if not (is_no_chance or name in ("", tidy_name(games.kept(NAME) or ""))):
        return None
    alike = (each for each in games.with_setup(challenge.setup) if each.ended and not each.given)
    return next((each for each in alike if tuple(row.guess for row in each.rows) == guesses), None)


def _is_unfinished_of_kind(record: Record, request: Request) -> bool:
    return (
        not record.ended
        and replace(record.setup, seed=0) == request.kind()
        and request.strategy in (None, record.strategy)
    )


def fresh_game(request: Request, games: Games, sources: Sources) -> Record:
    """A game with no rows yet. A puzzle has still to get its clues."""
    setup = _setup(request, sources)
    record = Record(
        key=f"{sources.random_below(16**32):032x}",
        setup=setup,
        started=sources.now(),
        draft=Draft.blank(setup.rules.pegs),
        secret=setup.secret if setup.mode is Mode.STANDARD else request.secret,
        rows=request.rows,
        style=request.style or USUAL_STYLE,
        strategy=(request.strategy or Opponent.PERFECT) if setup.mode is Mode.KEEPER else None,
        challenger=challenger_of(request, games),
    )
    others = games.other_playings(record)
    named = request.daily, request.challenge and request.challenge.daily
    record = replace(
        record,
        daily=next(filter(None, (*named, *(other.daily for other in others))), None),
        practice=bool(request.secret) or is_seen(record, others),
    )
    return dated(record, _DAYS_RECOGNISED if request.game else 0)


def _setup(request: Request, sources: Sources) -> Setup:
    if request.game:
        return request.game
    if request.style and not request.new:
        return _setup_of_link(request)
    if request.daily:
        return request.kind().for_day(request.daily)
    if request.secret:
        return request.kind().with_secret(request.secret, sources.random_below)
    return request.kind().with_random_seed(sources.random_below)


def _setup_of_link(request: Request) -> Setup:
    return replace(request.kind(), seed=stable_hash(*map(str, request.rows)) % SEEDS)
