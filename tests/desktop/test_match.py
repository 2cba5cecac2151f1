def test_a_whole_match_in_the_window(player):
    def state():
        match = player.window.session.screen.facts.more["match"]
        return match["turn"], match["points"]

    player.click("games", "door-match")
    player.select("rounds", "1")
    player.click("start")
    player.press(*"1732")
    player.double_tap("ok")
    assert (state(), player.pegs) == (("break", (0, 0)), "....")
    player.play("4683", "1732")
    player.double_tap("next-turn")
    assert state() == ("hide", (2, 0))
    player.play("8855", "8855")
    assert state() == ("over", (2, 1))
    player.double_tap("play-again", 500)
    player.click("surprise")
    assert state() == ("break", (0, 0))
