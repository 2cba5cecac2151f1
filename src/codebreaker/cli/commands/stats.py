from typing import Annotated

from typer import Option

from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    LevelOption,
    ModeOption,
    NoRepeatsOption,
    RulesOption,
    StrictOption,
    chosen_rules,
)
from codebreaker.cli.output import console, print_json
from codebreaker.cli.saved_games import saved_games
from codebreaker.cli.statistics_text import statistics_text
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.store.scope import Scope, Standing
from codebreaker.store.statistics import daily_streak, scopes, statistics


def command(
    record: Annotated[
        Standing,
        Option(help="Your own games, those with hints, or practice.", case_sensitive=False),
    ] = Standing.OWN,
    mode: ModeOption = None,
    level: LevelOption = None,
    strict: StrictOption = False,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show your statistics for one board and way to play."""

    board = chosen_rules(rules, attempts, no_repeats)
    scope = Scope.like(Request(rules=board, mode=mode, strict=strict, level=level).kind(), record)
    with saved_games() as games:
        figures = statistics(games, scope)
        days = daily_streak(games, Sources().now().date(), scope.mode)
        others = [] if as_json else [other for other in scopes(games) if other != scope]
    if as_json:
        print_json(
            {
                "played": figures.played,
                "won": figures.won,
                "mean_guesses": figures.mean_guesses,
                "streak": figures.streak,
                "best_streak": figures.best_streak,
                "daily_streak": days,
                "distribution": figures.distribution,
            }
        )
    else:
        screen = console()
        screen.print(statistics_text(scope, figures, days, others, screen.options))
