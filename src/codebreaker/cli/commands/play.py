from typing import Annotated, Literal

from typer import Exit, Option

from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    LevelOption,
    NoRepeatsOption,
    RulesOption,
    StrictOption,
    chosen_day,
    chosen_rules,
)
from codebreaker.cli.output import tell
from codebreaker.cli.terminal.game import play_in_terminal
from codebreaker.core.match import Against
from codebreaker.core.setup import Mode, Opponent
from codebreaker.desktop.preflight import has_display
from codebreaker.desktop.start import open_window
from codebreaker.notation.codes import parse_code
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.play.starting import check_request
from codebreaker.session.links import ACTIVITIES, request_in_text, start_command

_Mode = Literal["standard", "puzzle", "adversary", "keeper", "solve", "practice", "match", "learn"]


def command(
    terminal: Annotated[bool, Option("--terminal", help="Play here, not in the window.")] = False,
    new: Annotated[bool, Option("--new", help="Start afresh. The last game is kept.")] = False,
    game: Annotated[
        str | None,
        Option(metavar="ID", help="The game with this ID, or a friend's challenge or link."),
    ] = None,
    daily: Annotated[bool, Option("--daily", help="Today's game, the same for everyone.")] = False,
    day: Annotated[
        str | None,
        Option("--date", metavar="YYYY-MM-DD", help="The daily game of this day."),
    ] = None,
    secret: Annotated[
        str | None,
        Option(
            metavar="CODE",
            help="Play this secret, not counted; or, as its keeper, watch the computer hunt it.",
        ),
    ] = None,
    strategy: Annotated[
        Opponent | None,
        Option(
            help="How the computer guesses when you keep the secret.",
            case_sensitive=False,
        ),
    ] = None,
    mode: Annotated[
        _Mode | None,
        Option(help="Who gives the marks; or practice, a match or learn.", case_sensitive=False),
    ] = None,
    rounds: Annotated[
        int | None, Option(metavar="N", help="How many rounds a match has: 1 to 10, usually 3.")
    ] = None,
    against: Annotated[
        Against | None,
        Option(
            help="A match's other player: here, by link, or the computer.", case_sensitive=False
        ),
    ] = None,
    level: LevelOption = None,
    strict: StrictOption = False,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play in the window or here. With no option that chooses a game, resumes the last."""

    today = Sources().now().date()
    request = Request(
        new=new,
        rules=chosen_rules(rules, attempts, no_repeats),
        mode=Mode(mode) if mode and mode not in ACTIVITIES else None,
        activity=mode if mode and mode in ACTIVITIES else "",
        strict=strict,
        level=level,
        daily=chosen_day(daily, day, today),
        strategy=strategy,
        rounds=rounds,
        against=against,
    )
    if game is not None:
        sent = request_in_text(game, today)
        request = request._replace(**{name: it for name, it in sent._asdict().items() if it})
    if secret is not None:
        request = request._replace(secret=parse_code(secret, request.kind().rules))
    check_request(request, today)

    if not (terminal or as_json):
        if has_display():
            raise Exit(open_window(start_command(request)))
        tell("There is no display, so the game is here in the terminal.")

    if not play_in_terminal(start_command(request), as_json):
        raise Exit(1)
