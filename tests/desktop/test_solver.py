from codebreaker.core.setup import Mode


def test_a_row_is_marked_on_the_board_and_a_what_if_leaves_it_as_it_was(open_window):
    player = open_window(mode=Mode.SOLVE)
    player.click("guess-1", "add-white", "ok")
    sheet = player.record
    assert [str(row) for row in sheet.rows] == ["1234=0b1w"]
    player.click("what-if", "guess-1", "reply-0-1")
    assert str(player.window.session.model.play.position.rows[1]) == "2556=0b1w"
    player.click("close")
    assert player.record == sheet
