import pytest

from codebreaker.core.version import __version__


def test_marks_are_printed(codebreaker):
    assert codebreaker("score", "1234", "red red yellow yellow").out == "1b1w\n"
    assert codebreaker("score", "12", "21", "--json").json == {"black": 0, "white": 2}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("1234", "123"), "4 pegs"),
        (("1234", "12x4"), "12x4"),
        (("1234", "1123", "--rules", "bulls-and-cows"), "repeats"),
        (("1234", "1237", "--rules", "classic"), "cyan"),
        (("1234", "1234", "--rules", "11x2"), "2 to 10 pegs"),
        (("1234",), "Missing argument"),
        (("1234", "1234", "--attempts", "many"), "--attempts"),
    ],
)
def test_bad_input_names_its_cause(codebreaker, arguments, cause):
    plain = codebreaker("score", *arguments)
    assert (plain.status, plain.out) == (2, "")
    assert cause in plain.err
    as_json = codebreaker("score", *arguments, "--json")
    assert as_json.status == 2
    assert cause in as_json.json["error"]


def test_input_is_never_markup_or_an_escape(codebreaker):
    message = codebreaker("score", "1234", "[bold]\x1b[2j").err
    assert "[bold]" in message
    assert "\x1b" not in message


def test_version_and_help(codebreaker):
    assert codebreaker("--version").out == f"codebreaker {__version__}\n"
    assert "score" in codebreaker("--help").out
