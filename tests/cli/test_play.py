import json
import os
import signal
import subprocess
import sys

import pytest

PLAY = [sys.executable, "-m", "codebreaker", "play", "--terminal"]
SMALL = ("--rules", "3x4")


@pytest.fixture
def play(codebreaker):
    """Play these lines with --json, and return the lines printed."""

    def play(*options, lines=()):
        run = codebreaker("play", "--terminal", "--json", *options, stdin="\n".join((*lines, "")))
        assert run.status == 0, run.out
        assert len(run.json_lines) == len(lines) + 1
        return run.json_lines

    return play


@pytest.fixture
def running():
    """Start a game that stays open, and return it with a way to play one line."""
    processes = []

    def start(*options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen([*PLAY, "--json", *options], text=True, bufsize=1, **pipes)
        processes.append(process)
        process.stdout.readline()

        def send(line):
            print(line, file=process.stdin)
            return json.loads(process.stdout.readline())

        return process, send

    yield start
    for process in processes:
        process.kill()
        process.communicate()


def rows(state):
    return [f"{row['guess']}={row['marks']}" for row in state["rows"]]


def test_a_whole_game_as_json(play):
    start, first, bad, won, over = play(
        "--secret", "1732", lines=["4683", "12", "red cyan green yellow", "1111"]
    )
    assert start == {"id": start["id"], "rows": [], "status": "playing", "secret": None}
    assert first == start | {"rows": [{"guess": "4683", "marks": "0b1w"}]}
    assert list(bad) == list(over) == ["error"]
    assert (rows(won), won["status"], won["secret"]) == (["4683=0b1w", "1732=4b0w"], "won", "1732")


def test_resume_new_back_history_and_reveal(play):
    saved = play("--secret", "1732", lines=["4683"])[-1]
    resumed, new, back, _, history, opened, revealed, left = play(
        lines=["NEW", "back", "new", "history", "history 1", " reveal ", "quit"]
    )
    assert resumed == back == opened == saved
    assert (new["rows"], new["id"] != saved["id"]) == ([], True)
    assert "At row 2" in history["message"]
    assert (revealed["status"], revealed["secret"]) == ("revealed", "1732")
    assert left == revealed


def test_an_id_and_a_date_give_the_same_game_everywhere(play, monkeypatch, tmp_path):
    daily = play("--daily", "--date", "2025-03-08", lines=["reveal"])[-1]
    monkeypatch.setenv("CODEBREAKER_HOME", str(tmp_path / "friend"))
    assert play("--game", daily["id"].lower().replace("-", " "), lines=["reveal"])[-1] == daily


def test_a_strict_game_refuses_a_guess_that_does_not_fit(play):
    *_, refused, state = play("--strict", "--secret", "5678", lines=["1234", "1567", ""])
    assert "row 1" in refused["error"]
    assert rows(state) == ["1234=0b0w"]


def test_hints_lead_to_a_row_that_ok_sends_and_the_game_is_assisted(play, codebreaker):
    states = play(*SMALL, lines=[*["hint"] * 4, "ok", "reveal", "review", "share", "retry 1"])
    assert "colours that you have not tried" in states[1]["message"]
    assert (states[4]["rows"], states[5]["rows"][0]["guess"]) == ([], states[4]["guess"])
    assert "Par " in states[7]["message"]
    assert "assisted" in states[8]["message"]
    assert (states[9]["rows"], states[9]["status"]) == ([], "playing")
    assert codebreaker("stats", "--json", *SMALL).json["played"] == 0
    assert codebreaker("stats", "--json", "--record", "assisted", *SMALL).json["played"] == 1


def test_the_keeper_marks_overwrites_and_corrects(play):
    states = play(
        *("--mode", "keeper", *SMALL),
        lines=["123", "2b1w", "www", "321=0", "0", "correct 2 1b2w", "secret 231", "231 bbb"],
    )
    start, overwritten, impossible, marked, conflict, no_guess, corrected, told, won = states
    assert (len(start["guess"]), overwritten["guess"]) == (3, "123")
    assert "cannot occur" in impossible["error"]
    assert rows(marked) == ["123=0b3w"]
    assert conflict["conflict"] == [1, 2]
    assert "conflict" in no_guess["error"]
    assert (rows(corrected)[1], "conflict" in corrected) == ("321=1b2w", False)
    assert told["message"] == "Every row is marked correctly."
    assert (won["status"], won["secret"]) == ("won", "231")


def test_telling_the_secret_names_the_row_that_was_marked_wrongly(play):
    told = play("--strategy", "knuth", "--rules", "classic", lines=["1356=0b2w", "secret 1234"])[-1]
    assert "Row 1 earns 1 black, 1 white, not 0 black, 2 white." in told["message"]
    assert rows(told) == ["1356=1b1w"]


def test_a_win_that_the_rows_deny_is_a_conflict_and_no_refusal(play):
    state = play("--mode", "keeper", *SMALL, lines=["123=0", "111=3b"])[-1]
    assert (state["conflict"], "message" in state) == ([1, 2], False)


def test_daily_is_a_command(play):
    assert play("--secret", "1732", lines=["daily"])[-1]["id"] == play("--daily")[0]["id"]


def test_the_loss_of_a_finished_game_is_stored_without_a_review(play, reopen):
    play(*SMALL, "--secret", "123", lines=["111", "123"])
    assert reopen().current().loss > 0


def test_watching_the_computer(play):
    (state,) = play("--mode", "keeper", "--secret", "341", *SMALL)
    assert (state["status"], rows(state)[-1]) == ("won", "341=3b0w")


def test_a_puzzle_has_one_try_and_a_wrong_answer_is_explained(codebreaker, play):
    (start,) = play("--level", "easy", *SMALL)
    run = codebreaker("play", "--terminal", stdin=start["rows"][0]["guess"])
    assert "If this were the secret, row 1 would have got 3 black." in run.out
    assert play()[0]["status"] == "lost"


def test_the_adversary_shows_a_code_that_fits(play, codebreaker):
    end = play("--mode", "adversary", *SMALL, lines=["123", "reveal"])[-1]
    assert codebreaker("score", end["secret"], "123").out.strip() == end["rows"][0]["marks"]


def test_a_pipe_gets_plain_lines_and_odd_input_costs_nothing(codebreaker):
    odd = [b"\xff\xfe\x00", b"[bold]\x1b[2J", b"1" * 10**6, b"retry", b"retry x", b"new game"]
    lines = [b"\xef\xbb\xbf4683\r", *odd, b"help", b"1732", b"share"]
    run = codebreaker(
        *("play", "--terminal", "--secret", "1732"),
        stdin=b"\n".join(lines),
        env={"PYTHONIOENCODING": "ascii"},
    )
    assert (run.status, len(run.err.splitlines())) == (0, len(odd))
    assert "\x1b" not in run.out + run.err
    for text in ("Row 1: 4683=0b1w", "reveal", "You won in 2 guesses.", "Code Breaker 2/12"):
        assert text in run.out


def test_with_no_display_it_says_so_and_plays_here(codebreaker):
    run = codebreaker("play", "--secret", "1732", stdin="1732\n")
    assert (run.status, run.err.count("\n"), "no display" in run.err) == (0, 1, True)
    assert "You won in 1 guess." in run.out


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (("--secret", "123"), 2, "4 pegs"),
        (("--secret", ""), 2, "empty"),
        (("--game", "nonsense"), 2, "not a game ID"),
        (("--daily", "--date", "2026-02-30"), 2, "not a date"),
        (("--daily", "--date", "9999-01-01"), 2, "not come yet"),
        (("--rules", "5x4", "--no-repeats"), 2, "at least 5 colours"),
        (("--mode", "puzzle", "--rules", "10x10"), 1, "at most"),
    ],
)
def test_a_game_that_cannot_start(codebreaker, options, status, cause):
    run = codebreaker("play", "--terminal", "--json", *options)
    assert (run.status, cause in run.json["error"]) == (status, True)


def test_trouble_with_the_store_is_said_once_and_play_goes_on(codebreaker, home):
    home.write_text("a file in the way")
    run = codebreaker("play", "--terminal", "--json", "--secret", "1732", stdin="4683\n1732\n")
    assert run.json_lines[-1]["status"] == "won"
    assert run.err.count("Not saving") == 1


def test_two_terminals_share_one_game(running):
    _, first = running("--secret", "1732")
    _, second = running()
    first("4683")
    second("7558")
    assert rows(first("1614")) == ["4683=0b1w", "7558=0b1w", "1614=1b0w"]


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGINT, 0), (signal.SIGKILL, -9)])
def test_a_row_that_was_shown_survives_a_signal(running, play, ending, status):
    process, send = running("--secret", "1732")
    shown = send("4683")
    os.kill(process.pid, ending)
    assert (process.wait(), process.stderr.read().strip()) == (status, "")
    assert play() == [shown]
