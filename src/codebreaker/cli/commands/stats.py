from collections.abc import Iterator
from datetime import date
from typing import Annotated

from typer import Option

from codebreaker.cli.blocks import BlockRenderer
from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    LevelOption,
    ModeOption,
    NoRepeatsOption,
    RulesOption,
    StrictOption,
    chosen_rules,
    options_for,
)
from codebreaker.cli.output import console, print_json
from codebreaker.cli.progress_bar import progress_bar
from codebreaker.cli.saved_games import saved_games
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.setup import Mode
from codebreaker.play.game import Game, store_review
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.session.features.statistics import progress_blocks, result_blocks
from codebreaker.session.screen import Block, Text
from codebreaker.store.counting import Scope, Standing
from codebreaker.store.games import Games
from codebreaker.store.statistics import (
    daily_streak,
    progress,
    scopes,
    statistics,
    unreviewed_games,
)
from codebreaker.words.kinds import scope_name
from codebreaker.words.wording import ENGLISH

_MOST_OTHERS = 8


def command(
    record: Annotated[
        Standing,
        Option(help="Your own games, assisted or not counted.", case_sensitive=False),
    ] = Standing.OWN,
    mode: ModeOption = None,
    level: LevelOption = None,
    strict: StrictOption = False,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    review: Annotated[
        bool, Option("--review", help="First review the games that have no score yet.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Show your statistics for one board and way to play."""

    board = chosen_rules(rules, attempts, no_repeats)
    scope = Scope.like(Request(rules=board, mode=mode, strict=strict, level=level).kind(), record)
    today = Sources().now().date()
    with saved_games() as games:
        if review:
            _review_old_games(games, scope)
        if as_json:
            print_json(_as_json(games, scope, today))
        else:
            console().print(BlockRenderer(USUAL_PEGS.looks).drawn(_page(games, scope, today)))


def _review_old_games(games: Games, scope: Scope) -> None:
    announce_compiling()
    done, total = set[str](), progress(games, scope).unreviewed
    with progress_bar("Reviewing") as show:
        # A review that could not be stored is not made again.
        while (found := unreviewed_games(games, scope, 1)) and found[0].key not in done:
            store_review(found[0].key, Game(found[0]).review_question.answer(), games)
            done.add(found[0].key)
            show(min(len(done) / total, 1))


def _as_json(games: Games, scope: Scope, today: date) -> dict[str, object]:
    figures, found = statistics(games, scope), progress(games, scope)
    return {
        "played": figures.played,
        "won": figures.won,
        "mean_guesses": figures.mean_guesses,
        "streak": figures.streak,
        "best_streak": figures.best_streak,
        "daily_streak": daily_streak(games, today, scope.mode),
        "distribution": figures.distribution,
        "score": found.score,
        "scores": list(found.scores),
        "scores_exact": found.exact,
        "habits": [cost._asdict() for cost in found.habits],
        "unreviewed": found.unreviewed,
    }


def _page(games: Games, scope: Scope, today: date) -> Iterator[Block]:
    yield Text(scope_name(ENGLISH, scope), "heading")
    found = progress(games, scope)
    yield from progress_blocks(ENGLISH, scope, found)
    if found.unreviewed:
        command = " ".join(("codebreaker stats --review", *_options(scope)))
        yield Text(f"To review the earlier games now: {command}", "muted")
    days = daily_streak(games, today, scope.mode)
    yield from result_blocks(ENGLISH, scope, statistics(games, scope), days)
    if others := [other for other in scopes(games) if other != scope]:
        yield Text("Your other records", "heading")
        for other in others[:_MOST_OTHERS]:
            yield Text(" ".join(("  codebreaker stats", *_options(other))))
        if more := others[_MOST_OTHERS:]:
            yield Text(f"  and {len(more):,} more")


def _options(scope: Scope) -> Iterator[str]:
    yield from options_for(scope.rules)
    if scope.mode is not Mode.STANDARD:
        yield f"--mode {scope.mode}"
    if scope.level:
        yield f"--level {scope.level}"
    if scope.strict:
        yield "--strict"
    if scope.standing is not Standing.OWN:
        yield f"--record {scope.standing}"
