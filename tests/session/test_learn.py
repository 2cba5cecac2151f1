import json
import re
from dataclasses import replace
from functools import partial

import pytest

from codebreaker.coach.habits import Habit
from codebreaker.coach.questions import DealRace, JudgeGuess, Race, ReviewGame
from codebreaker.coach.review import Grade
from codebreaker.core.marks import Row, mark
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Opponent
from codebreaker.notation.sets import parse_set
from codebreaker.session.commands import OpenLink, Refresh
from codebreaker.session.features.learn import choosing, giving_marks, making_rows
from codebreaker.session.features.learn.path import NAMES, STAGES, STEPS
from codebreaker.session.links import challenge_of
from codebreaker.session.screen import Text
from codebreaker.store.belongings import STARS
from codebreaker.store.export_file import TransferError
from codebreaker.store.transfer import export_games, import_games
from codebreaker.words.pegs import plain
from codebreaker.words.wording import LANGUAGES, Wording, is_short
from tests.session import pupil
from tests.session.player import BROWSER, TERMINAL, parts_of

TASKS = {
    f"{name}-{number}": task
    for name, step in STEPS.items()
    for number, task in enumerate(step, 1)
    if not isinstance(task, making_rows.Race)
}
OTHER_PEGS = "white,black,brown,pink,blue,green,orange,red"


def learn(player):
    return player.screen.facts.more["learn"]


def open_step(player, name):
    player.games.keep(STARS, lambda _: dict.fromkeys(NAMES[: NAMES.index(name)], 0))
    return player.do(Refresh()).start(activity="learn")


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_a_task_takes_every_right_answer_and_no_other(task):
    say = Wording()
    for seed in range(1 if isinstance(task, making_rows.Make) else 3):
        deal = task.deal("", seed)
        right, wrong = pupil.answers(task, deal)
        assert right
        assert not any(task.slip(say, deal, answer) for answer in right)
        assert all(is_short(task.slip(say, deal, x).text) for x in wrong[:: len(wrong) // 20 + 1])
        if isinstance(task, choosing.Choose):
            assert (len(right), len(wrong)) == (1, 2)


@pytest.mark.parametrize(
    ("secret", "guess", "given", "reason"),
    [
        ("123", "144", "0b1w", "Only red is in the same hole as in the secret. That is one black."),
        (
            "123",
            "414",
            "1b0w",
            "No peg is in the same hole as in the secret. So there is no black.",
        ),
        ("123", "114", "1b1w", "The secret has just one red. So just one red gets a mark."),
        ("123", "144", "1b1w", "A white is for a right colour in a wrong hole. This row has none."),
        ("123", "134", "1b0w", "The secret has green too, but in another hole. That is one white."),
    ],
)
def test_wrong_marks_get_their_own_reason(secret, guess, given, reason):
    task, say = giving_marks.Mark(Rules(3, 4), secret=secret, guess=guess), Wording()
    deal = next(
        x
        for x in map(partial(task.deal, ""), range(9999))
        if (x.secret, x.play.entry.draft.pegs) == (secret, guess)
    )
    assert plain(say, task.slip(say, deal, given).text) == reason


def rows_accepted(task, deal):
    """Each with its position, however the game goes. Tests that tell all codes apart are alike."""
    position, (right, _wrong) = deal.play.position, pupil.answers(task, deal)
    for guess in right[:: len(right) // 15 + 1]:
        yield position, guess
        for marks in {mark(code, guess) for code in pupil.fitting(position) if code != guess}:
            if isinstance(task, making_rows.Crack):
                play = replace(deal.play, position=position.with_row(Row(guess, marks)))
                yield from rows_accepted(task, deal._replace(play=play))


@pytest.mark.parametrize(
    "name", [x for x, task in TASKS.items() if isinstance(task, making_rows.Make)]
)
def test_the_review_finds_no_fault_in_any_row_that_a_task_accepts(name):
    task = TASKS[name]
    for position, guess in rows_accepted(task, task.deal("", 0)):
        assert not position.is_over
        judged = JudgeGuess(replace(position, rules=task.board), guess).answer()
        assert judged.is_good, (position, guess)
        assert not judged.fault, (position, guess)


def check_card(player):
    if not (panel := player.screen.panel):
        assert is_short(player.status)
        return
    (card,) = (block for block in panel.blocks if type(block).__name__ == "Card")
    said = player.words(card)
    assert is_short(said), said
    assert not re.search("[{}\ue000-\uf8ff]", said)
    # A colour is only ever named by a peg that is drawn.
    for part in parts_of(card):
        if isinstance(part, Text):
            words = "".join(x.text for x in part.spans if not x.peg) or part.text
            assert not re.search(r"\b(red|yellow|green|blue|orange|purple)\b", words)
    if player.model.say.language == "en":
        named = {int(number) for number in re.findall(r"[Rr]ow (\d+)", said)}
        assert len(named) <= 3
        assert named <= set(player.screen.board.spoken_of), said


@pytest.mark.parametrize("slips", [0, 1])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_path_can_be_played(open_player, language, slips):
    open_player().games.set_setting("peg_set", str(parse_set(OTHER_PEGS)))
    seed = 2 * list(LANGUAGES).index(language) + slips
    player = open_player(BROWSER, seed=seed, languages=(language,)).press("guide")
    assert player.model.say == Wording(language, parse_set(OTHER_PEGS))
    stars = 0
    for number in range(1, len(NAMES) + 1):
        assert learn(player) == {"step": number, "steps": 40, "stars": stars}
        check_card(player)
        if slips:
            assert pupil.slip(player).find("said").text
            assert not player.model.activity.right
        while not player.model.activity.is_finished:
            check_card(player)
            if player.model.activity.is_open:
                pupil.give(player, pupil.next_right(player))
            else:
                player.press("next")
        check_card(player)
        earned = player.find("stars").value.count("★")
        if isinstance(player.model.activity.task, making_rows.Race):
            check_race(player.position)
            assert earned <= 3 - slips
        else:
            assert earned == 3 - slips
        stars += earned
        player.press("next")
    assert re.findall(r"\d+", player.screen.dialog.subtitle) == [str(stars), "120"]
    assert {stage.state for stage in player.screen.dialog.blocks[0].stages} == {"done"}


def check_race(position):
    """In a whole game the path asks for a row that fits, and does not say which."""
    for row in ReviewGame(position).answer().rows:
        # The path has also said to use many colours, and to test the last few codes.
        is_own_choice = row.fault and row.fault.habit in (Habit.FEW_COLOURS, Habit.GUESSING)
        assert row.grade is Grade.FAIR if is_own_choice and not row.is_good else row.is_good


def test_the_opponent_really_takes_the_rows_that_are_to_be_beaten():
    secret, to_beat = DealRace(ORIGINAL, Opponent.CLUB, 1).answer()
    runs = {run.opponent: len(run.rows) for run in Race(Position(), secret).answer()}
    assert runs[Opponent.CLUB] == to_beat
    assert DealRace(ORIGINAL, Opponent.CLUB, 2).answer()[0] != secret


def test_hints_alone_finish_every_task_with_rows_and_cost_a_star(player):
    for name, step in STEPS.items():
        if len(step) == 1 and isinstance(step[0], making_rows.Make) and "club" not in name:
            player.press("back")
            open_step(player, name)
            while player.model.activity.is_open:
                check_card(player.press("hint"))
                if player.model.play.entry.draft.code:
                    assert not player.press("ok").model.activity.wrong
            assert player.model.activity.stars == 2 or player.model.activity.is_lost


def test_only_a_race_asks_the_coach(open_player):
    player = open_player(answers_late=True).press("guide")
    while not isinstance(player.model.activity.task, making_rows.Race):
        assert not player.session.questions
        player.press("hint", "skip")
    assert player.screen.waiting
    assert "needs" in player.answer().find("task").text


def test_a_step_is_dealt_afresh(open_player):
    secrets = {open_player(seed=seed).press("guide").screen.facts.secret for seed in range(5)}
    assert len(secrets) > 2


def test_the_same_slip_costs_once_and_the_best_stars_stay(player):
    pupil.finish_step(pupil.slip(pupil.slip(player.press("guide"))))
    assert learn(player)["stars"] == 2
    assert learn(pupil.finish_step(player.press("again")))["stars"] == 3
    assert learn(player.press("guide", "skip")) == {"step": 2, "steps": 40, "stars": 3}


def test_a_step_in_hand_resumes(player, open_player):
    pupil.slip(open_step(player, "build-on-two")).press("hint")
    again = open_player()
    assert (again.screen.panel, again.draft) == (player.screen.panel, player.draft)
    assert again.press("games", "door-learn", "continue").screen.panel == player.screen.panel
    assert pupil.finish_step(again).find("stars").value == "★☆☆"


def test_a_place_with_a_step_that_has_gone_opens_the_game(player, open_player):
    games = player.press("guide").games
    games.set_setting("place", games.setting("place").replace('"black"', '"gone"'))
    assert open_player().model.activity.is_recorded


def test_a_strong_player_starts_anywhere_and_goes_on_from_there(player):
    assert player.press("games").find("door-learn").detail == "Next: Marks"
    player.press("door-learn", "stage-6", *["skip"] * 5, "close", "games")
    assert player.find("door-learn").detail == "Next: Test, don’t guess"
    stages = player.press("door-learn").screen.dialog.blocks[0].stages
    assert [stage.state for stage in stages[4:]] == ["to-come", "done", "current", "to-come"]
    assert learn(player.press("continue"))["step"] == 31


def test_a_new_player_is_offered_the_challenge_that_was_waiting(open_player, tmp_path):
    friend = open_player(folder=tmp_path / "friend").start(new=True)
    challenge = challenge_of(friend.guess(friend.record.secret).record, "A friend")
    player = open_player(BROWSER).do(OpenLink(f"#challenge={challenge}")).press("guide")
    for _ in range(2):
        assert not pupil.finish_step(player).find("real-game")
        player.press("next")
    assert pupil.finish_step(player).find("real-game").label == "Play the challenge"
    assert player.find("next").role == "main"
    assert player.press("real-game").record.challenger.name == "A friend"


def test_a_lesson_leads_to_the_stage_that_teaches_it(player):
    assert sorted(habit for stage in STAGES for habit in stage.mends) == sorted(Habit)
    player.start(secret="3547").guess("1234", "1235", "1236", "3547").press("review")
    player.press(*["review-next"] * 4, "learn-it")
    assert player.screen.headline == "Compare two rows"


def test_stars_travel_and_merge_in_either_order(open_player, tmp_path):
    made = {"one": {"black": 3, "white": 1, "later": 2}, "two": {"black": 1, "white": 2, "club": 0}}
    games = {name: open_player(folder=tmp_path / name).games for name in made}
    for name, stars in made.items():
        games[name].keep(STARS, lambda _, stars=stars: stars)
        export_games(games[name], tmp_path / f"{name}.json")
    for name, other in (("one", "two"), ("two", "one")):
        import_games(games[name], tmp_path / f"{other}.json")
        assert games[name].kept(STARS) == {"black": 3, "white": 2, "later": 2, "club": 0}


@pytest.mark.parametrize("stars", [{"black": 4}, {"black": -1}, {"black": "3"}, ["black"]])
def test_impossible_stars_are_not_imported(player, tmp_path, stars):
    export_games(player.games, file := tmp_path / "games.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | {"stars": stars}))
    with pytest.raises(TransferError, match="stars"):
        import_games(player.games, file)


def test_the_path_can_be_typed_with_asides(open_player):
    player = open_player(TERMINAL).enter("guide")
    assert "Type skip" in player.enter("hint").response.refusal
    while not isinstance(player.model.activity.task, making_rows.Race):
        if player.model.activity.number:
            assert not player.enter("help", "").response.refusal
        line = pupil.next_right(player) if player.model.activity.is_open else "next"
        assert not player.enter(line).response.refusal
    assert learn(player)["stars"] == 105
