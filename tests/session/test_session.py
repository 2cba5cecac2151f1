import pytest

from codebreaker.core.errors import WorkerDiedError
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode
from codebreaker.session import commands
from codebreaker.session.commands import OpenLink, Shared
from codebreaker.session.screen import Ask, Later, Share
from tests.session.player import ADDRESS, BROWSER, PLATFORMS

SMALL = Rules(3, 4, 6)


def test_typing_after_a_refusal_starts_the_row_afresh(player):
    player.start(secret="1156", strict=True).guess("1234", "5678")
    assert player.screen.refused
    assert player.type("5167").draft == "5167"


def test_a_refused_row_can_still_be_mended_a_peg_at_a_time(player):
    player.start(secret="1156", strict=True).guess("1234", "5678")
    assert player.do(commands.Key("left")).type("1").draft == "5618"


def test_reveal_asks_first_once_a_row_is_played(player):
    player.start(secret="1234").guess("1111").press("reveal")
    assert not player.record.ended
    assert not player.press("close").screen.dialog
    assert player.press("reveal", "confirm-reveal").screen.facts.status == "revealed"
    assert player.press("new-game", "reveal").screen.facts.status == "revealed"


def test_one_click_is_the_default_in_a_browser_alone(open_player):
    window, browser = open_player(), open_player(BROWSER)
    assert window.press("peg-3").draft == "...."
    assert window.screen.board.next_holes == ()
    assert browser.press("peg-3", "peg-1", "hole-1-4").draft == "31.."
    holes = browser.screen.board.next_holes
    assert [hole.id for hole in holes] == ["hole-1-4", "hole-1-3", "hole-1-4", "hole-1-4"]
    assert browser.press("peg-2", "peg-5").draft == "3152"
    assert browser.screen.board.rows[0].holes[3].name == holes[0].names[1]
    window.press("new-game", "settings").change("one-click", "on")
    assert window.press("close", "peg-8").draft == "8..."


def test_the_screen_foresees_what_undo_does(open_player):
    player = open_player(BROWSER).press("peg-3", "peg-1", "hold", "hole-1-4", "peg-2")
    for _ in range(4):
        undo = player.screen.board.undo
        assert player.press(undo.id).screen.board.rows[0].holes == undo.holes
    assert player.screen.board.undo is None
    assert player.guess("1234").screen.board.undo is None


def test_the_empty_holes_can_be_filled_with_one_colour(player):
    assert player.type("1").press("fill", at="peg-4").draft == "1444"


def test_a_late_answer_does_nothing(open_player):
    player = open_player(answers_late=True)
    player.start(mode=Mode.ADVERSARY, rules=SMALL).guess("123")
    (question,) = player.session.questions
    player.press("new-game")
    player.session.receive(question, question.answer())
    assert player.screen.facts.rows == ()


def test_keys_typed_while_the_adversary_thinks_are_kept(open_player):
    player = open_player(answers_late=True)
    player.start(mode=Mode.ADVERSARY, rules=SMALL).guess("123", "112").type("4").answer()
    assert [guess for guess, _ in player.screen.facts.rows] == ["123", "112"]
    assert player.draft == "4.."


def test_a_worker_that_dies_gets_one_more_try(open_player):
    player = open_player(answers_late=True).start(mode=Mode.ADVERSARY, rules=SMALL).guess("123")
    (question,) = player.session.questions
    player.session.receive(question, WorkerDiedError())
    assert player.session.questions == [question]
    player.session.receive(question, WorkerDiedError())
    assert "The coach stopped" in player.status
    assert player.draft == "123"


def test_the_computer_plays_on_once_for_each_pause(player):
    player.start(mode=Mode.KEEPER, rules=SMALL, secret="441")
    play_on = player.last_effect(Later).command
    assert len(player.do(play_on, play_on).record.rows) == 1


@pytest.mark.parametrize("kind", PLATFORMS.values(), ids=PLATFORMS)
def test_a_finished_game_is_reviewed_unasked(open_player, kind):
    player = open_player(kind).start(rules=SMALL).guess("111", "222", "333")
    assert player.guess(player.record.secret).record.loss > 0


class TestLinks:
    def test_a_shared_link_opens_the_same_game_and_keeps_the_one_in_progress(self, open_player):
        player = open_player(BROWSER).start(level=Level.EASY, rules=SMALL).press("share")
        puzzle, link = player.record, player.last_effect(Share).text.splitlines()[-1]
        player.start(secret="1234").guess("1111").do(OpenLink(link.removeprefix(ADDRESS)))
        assert player.record.key == puzzle.key
        assert player.press("back").screen.facts.rows == (("1111", "1b0w"),)

    def test_the_daily_code_has_a_link_with_its_date(self, open_player):
        player = open_player(BROWSER).do(OpenLink("#daily")).press("share")
        assert player.last_effect(Share).text.endswith(f"{ADDRESS}#daily=2026-03-14")

    def test_the_link_to_todays_puzzle_counts_as_the_daily_puzzle(self, open_player):
        player = open_player(BROWSER)
        player.start(level=Level.EASY, rules=SMALL, daily=player.now.date())
        key, link = player.record.key, f"#game={player.screen.facts.id}"
        assert player.guess("111").press("new-game").do(OpenLink(link)).record.key == key

    @pytest.mark.parametrize(
        ("link", "cause"),
        [
            ("#game=ABCD", "not a game ID"),
            ("#daily=soon", "not a date"),
            ("#daily=2999-01-01", "not come yet"),
            ("#%3Cb%3E", "'#%3Cb%3E' is cut short"),
        ],
    )
    def test_a_broken_link_is_explained_over_a_working_game(self, open_player, link, cause):
        player = open_player(BROWSER).guess("1111").do(OpenLink(link))
        assert cause in player.status
        assert len(player.guess("2222").record.rows) == 2

    def test_text_that_cannot_be_passed_on_is_shown(self, open_player):
        player = open_player(BROWSER).press("share").do(Shared("failed"))
        assert player.find("shared-text").text == player.last_effect(Share).text


def test_a_board_too_large_for_the_adversary_is_refused_in_words(open_player):
    player = open_player(BROWSER)
    player.start(mode=Mode.ADVERSARY, rules=Rules(7, 9))
    assert "at most 1,000,000 codes" in player.status


def test_an_export_moves_to_another_store(open_player, tmp_path, monkeypatch):
    file = commands.FileChosen(str(tmp_path / "games.json"))
    first = open_player(BROWSER).guess("1111").press("history", "export").do(file)
    assert first.last_effect(Ask).what == "hand-over"
    monkeypatch.setenv("CODEBREAKER_HOME", str(tmp_path / "other"))
    second = open_player().press("history", "import").do(file)
    assert second.find("notice").text.startswith("Imported. New: 1.")
    assert second.press("game-1").record.rows == first.record.rows
