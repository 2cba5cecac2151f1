import re

from benchmarks.store import fill


def test_a_win_and_a_reveal(codebreaker, tmp_path):
    elsewhere = {"CODEBREAKER_HOME": str(tmp_path / "elsewhere")}
    known = codebreaker("play", "--json", "--secret", "1732", env=elsewhere).json["id"]
    codebreaker("play", "--terminal", "--game", known, stdin="4683\n1732\nnew\nreveal\n")
    figures = codebreaker("stats", "--json").json
    assert figures == figures | {
        "played": 2,
        "won": 1,
        "mean_guesses": 2.0,
        "streak": 0,
        "best_streak": 1,
        "daily_streak": 0,
        "distribution": {"2": 1},
    }
    text = codebreaker("stats").out
    assert re.search(r"Played +2\n +Won +1\n", text)
    assert "   2  ▇▇▇" in text


def test_the_commands_offered_for_other_records_show_them(codebreaker):
    options = ("--rules", "3x5", "--attempts", "4", "--no-repeats", "--strict")
    codebreaker("play", "--terminal", "--secret", "123", *options, stdin="123\n")
    _, *offered = codebreaker("stats").out.splitlines()[-1].split()
    assert codebreaker(*offered, "--json").json["won"] == 1


def test_export_and_import_twice_on_another_computer(codebreaker, home, tmp_path):
    fill(home, 60)
    file, other = tmp_path / "games.json", {"CODEBREAKER_HOME": str(tmp_path / "other")}
    assert codebreaker("export", file, "--json").json == {"exported": 60}
    assert "60 new" in codebreaker("import", file, env=other).out
    again = codebreaker("import", file, "--json", env=other)
    assert again.json == {"added": 0, "updated": 0, "unchanged": 60}
    assert codebreaker("stats", env=other).out == codebreaker("stats").out


def test_charts_on_a_terminal_with_only_ascii(codebreaker, home):
    fill(home, 60)
    text = codebreaker("stats", env={"PYTHONIOENCODING": "ascii"}).out
    assert "###" in text
    assert "Guesses needed" in text


def test_a_bad_import_names_its_cause_and_damage_is_told(codebreaker, home, tmp_path):
    home.mkdir()
    (home / "games.sqlite3").write_text("not a database" * 100)
    run = codebreaker("import", tmp_path / "missing.json")
    assert run.status == 2
    assert "missing.json cannot be read" in run.err
    assert "games-damaged-1.sqlite3" in run.err
