from codebreaker.core.marks import mark

LEARN = "play", "--mode", "learn", "--json"


def test_a_program_goes_on_from_run_to_run(codebreaker):
    first, *_, third = codebreaker(*LEARN, stdin="skip\nskip\n").json_lines
    assert first["learn"] == {"step": 1, "steps": 40, "stars": 0}
    assert third["learn"]["step"] == 3
    (again,) = codebreaker(*LEARN, stdin="").json_lines
    assert (again["learn"], again["rows"]) == (third["learn"], third["rows"])
    assert codebreaker("play", "--json", stdin="guide\n").json_lines[1]["learn"]["step"] == 1


def test_a_program_is_told_the_task_and_earns_stars(codebreaker):
    for _task in range(2):
        (task,) = codebreaker(*LEARN, stdin="").json_lines
        marks = mark(task["secret"], task["guess"])
        lines = codebreaker(*LEARN, stdin=f"0\n{marks}\nnext\n").json_lines
        assert "That is" in lines[1]["task"]["text"] != task["task"]["text"]
    assert lines[-1]["learn"] == {"step": 2, "steps": 40, "stars": 1}


def test_the_whole_path_can_be_skipped(codebreaker):
    lines = codebreaker(*LEARN, stdin="skip\n" * 41).json_lines
    assert [line["learn"]["step"] for line in lines] == [*range(1, 41), 40, 40]


def test_the_path_takes_no_board(codebreaker):
    assert "its own boards" in codebreaker(*LEARN, "--rules", "classic").json["error"]
