import pytest

from tests.cli.test_screen import on_a_terminal

MATCH = "play", "--json", "--mode", "match"


def turns(run):
    states = (line.get("match") for line in run.json_lines)
    return [it and (it["turn"], it["round"], *it["points"]) for it in states]


def test_a_whole_match_for_a_program(codebreaker):
    run = codebreaker(*MATCH, "--rounds", 1, stdin="1732\nhide 1732\nhide 1111\nhint\n4683\n")
    assert turns(run) == [
        ("hide", 1, 0, 0),
        None,
        ("break", 1, 0, 0),
        None,
        None,
        ("break", 1, 1, 0),
    ]
    assert "1732" not in run.out + run.err
    run = codebreaker("play", "--json", stdin="1732\nhide 8855\nreveal\n")
    assert turns(run)[1:] == [("hide", 1, 2, 0), ("break", 1, 2, 0), ("over", 1, 2, 13)]
    assert codebreaker(*MATCH).json["match"] == {
        "round": 1,
        "rounds": 3,
        "points": [0, 0],
        "turn": "hide",
    }


def test_the_computers_turns_need_no_line(codebreaker):
    run = codebreaker(*MATCH, "--against", "club", "--rounds", 1, stdin="hide 8765\nreveal\n")
    rows = run.json_lines[1]["match"]["last"]["rows"]
    assert rows[-1] == {"guess": "8765", "marks": "4b0w"}
    assert turns(run)[1:] == [("break", 1, len(rows), 0), ("over", 1, len(rows), 13)]


def test_by_link_between_two_terminals(codebreaker, tmp_path):
    ben = {"CODEBREAKER_HOME": str(tmp_path / "ben")}
    run = codebreaker(*MATCH, "--against", "link", "--rounds", 1, stdin="hide 1732\nshare\n")
    assert turns(run)[-1] == ("wait", 1, 0, 0)
    sent, lines = run.json_lines[-1]["challenge"], "4683\n1732\nhide 8855\nshare\n"
    reply = codebreaker("play", "--json", "--game", sent, stdin=lines, env=ben).json_lines[-1]
    shown = codebreaker("play", "--terminal", "--game", reply["message"], stdin="8855\n").out
    assert "4683=0b1w" in shown
    assert "You win" in shown


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--mode", "match", "--rounds", 0), "1 to 10"),
        (("--mode", "match", "--rounds", 11), "1 to 10"),
        (("--mode", "match", "--strict"), "only a board"),
        (("--against", "club"), "--mode match"),
        (("--game", "CB2-M-AERUKZ4JVPG"), "cut short"),
    ],
)
def test_bad_options_are_refused(codebreaker, options, cause):
    run = codebreaker("play", "--terminal", *options)
    assert run.status == 2
    assert cause in run.err


def test_a_hidden_code_is_rubbed_out_and_cannot_be_recalled():
    up_arrow = "\x1b[A"
    written = on_a_terminal(["hide 1732", up_arrow], options=("--mode", "match"))
    _before, after = written.split("1732")
    assert after.replace("\x1b[?2004l", "").startswith("\n\x1b[1A\x1b[2K")
