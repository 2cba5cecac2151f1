from tests.session import pupil


def test_the_path_is_played_with_the_mouse(open_window):
    player = open_window(activity="learn")

    def learning():
        return player.window.session.model.activity

    def open_stage(number):
        player.click("games", "door-learn", f"stage-{number}")
        return learning().task, learning().deal

    player.click("add-white", "ok")
    assert "That is" in player.name("said")
    player.click(*["add-white"] * 3, "add-black", "ok", "next", "add-black", "add-black", "ok")
    assert player.window.session.screen.facts.more["learn"]["stars"] == 2

    task, deal = open_stage(4)
    player.click(*(f"colour-{colour}" for colour in sorted(set(deal.play.position.rows[1].guess))))
    assert learning().right

    task, deal = open_stage(2)
    (right,), _wrong = pupil.answers(task, deal)
    player.click(f"code-{task.options(deal).index(right) + 1}")
    assert (learning().right, learning().slips) == (right, 0)
