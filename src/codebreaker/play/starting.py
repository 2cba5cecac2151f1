"""From a request to a game: one that is stored already, or a fresh one."""

from dataclasses import replace
from datetime import date

from codebreaker.coach.limits import check_board, check_practice_board
from codebreaker.core.draft import Draft
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import SEEDS, Mode, Opponent, Setup, stable_hash
from codebreaker.core.sheet import USUAL_STYLE
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.store.games import Games


def check_request(request: Request, today: date) -> None:
    """Raise if no game can answer the request."""
    request.check(today)
    if request.practice:
        check_practice_board(request.rules or ORIGINAL)
    check_board(request.game or request.kind())


def game_to_resume(request: Request, games: Games) -> Record | None:
    if request.new or request.secret:
        return None
    if request.style:
        # A link that is opened again leads to the same sheet, unless that has been changed.
        alike = games.with_setup(_setup_of_link(request))
        return next((x for x in alike if (x.style, x.rows) == (request.style, request.rows)), None)
    if request.daily:
        playings = games.with_setup(request.kind().for_day(request.daily))
        # The first playing is the one that counts. Later ones are practice.
        return next((each for each in reversed(playings) if each.daily == request.daily), None)
    if request.challenge:
        # Who has played this secret already is compared by that first playing.
        playings = games.with_setup(request.challenge.setup)
        own = [each for each in reversed(playings) if not each.is_retry]
        return max(own, key=lambda each: bool(each.guesses or each.revealed), default=None)
    if request.game:
        playings = games.with_setup(request.game)
        return next((each for each in playings if not (each.ended or each.is_retry)), None)
    current = games.current()
    if current and request.describes_kind and not _is_unfinished_of_kind(current, request):
        return None
    return current


def _is_unfinished_of_kind(record: Record, request: Request) -> bool:
    return (
        not record.ended
        and replace(record.setup, seed=0) == request.kind()
        and request.strategy in (None, record.strategy)
    )


def fresh_game(request: Request, games: Games, sources: Sources) -> Record:
    """A game with no rows yet. A puzzle has still to get its clues."""
    setup = _setup(request, sources)
    keeper, has_secret = setup.mode is Mode.KEEPER, setup.mode not in (Mode.KEEPER, Mode.SOLVE)
    return Record(
        key=f"{sources.random_below(16**32):032x}",
        setup=setup,
        started=sources.now(),
        draft=Draft.blank(setup.rules.pegs),
        secret=setup.secret if setup.mode is Mode.STANDARD else request.secret,
        daily=_day_of(request, sources.now().date()),
        practice=bool(request.secret) or (has_secret and _has_been_seen(setup, games)),
        rows=request.rows,
        style=request.style or USUAL_STYLE,
        strategy=(request.strategy or Opponent.PERFECT) if keeper else None,
        challenger=request.challenge.challenger if request.challenge else None,
    )


def _day_of(request: Request, today: date) -> date | None:
    """A challenge to a daily code counts as that, unless the friend is a day ahead."""
    if not request.challenge:
        return request.daily
    setup, _rival, day = request.challenge
    return today if setup == setup.for_day(today) else day if day and day < today else None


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


def _has_been_seen(setup: Setup, games: Games) -> bool:
    """Whether the player knows something of this secret already, in a strict game or not."""
    twins = [setup] if setup.level else [setup, replace(setup, strict=not setup.strict)]
    return any(
        playing.guesses or playing.revealed or playing.practice or playing.assisted
        for twin in twins
        for playing in games.with_setup(twin)
    )
