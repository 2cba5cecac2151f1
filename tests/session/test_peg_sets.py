"""A set of pegs in ordinary play changes how pegs look and are named, and nothing else."""

import pytest

from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS
from codebreaker.core.rules import Rules
from codebreaker.notation.sets import parse_set
from tests.session.player import TERMINAL

CLASSIC = Rules.named("classic")


def use(player, names):
    player.press("settings", "edit-set").change("peg-names", names).press("use-set", "close")
    return player


def test_names_and_paints_change_and_the_game_does_not(player):
    facts = player.start(rules=CLASSIC, secret="1234").guess("1122").screen.facts
    use(player, "schwarz, white, Ann, Bob, red, pink")
    assert player.screen.facts == facts
    assert player.find("hole-1-1").name == "Row 1, hole 1: schwarz"
    assert [peg.paint for peg in player.screen.look.pegs[:2]] == ["#1B1B1F", "#FFFFFF"]
    assert "schwarz white Ann Bob" in player.press("reveal", "confirm-reveal").status.replace(
        ",", ""
    )


def test_a_digit_key_places_the_peg_that_shows_it(player):
    use(player.start(rules=CLASSIC, secret="1234"), "012345").type("6")
    assert player.status == "The colours go from 0 to 5."
    assert player.guess("0123").screen.facts.status == "won"


def test_a_board_with_more_colours_than_the_set_has_the_usual_pegs(player):
    use(player, "ABCDEF").press("settings")
    assert player.screen.look.pegs == USUAL_PEGS.looks
    assert "6 pegs" in player.find("set-note").text
    assert player.start(rules=CLASSIC).screen.look.pegs == READY_MADE["letters"].looks


def test_a_set_is_kept_until_it_is_forgotten(player, open_player):
    use(player, "PQRSTUVW")
    later = open_player().press("settings")
    assert later.find("peg-set").options[-1].label == "P Q R S T U V W"
    later.press("edit-set", "forget-set", "close")
    assert len(later.find("peg-set").options) == 1 + len(READY_MADE)
    assert later.screen.look.pegs == USUAL_PEGS.looks


def test_a_bad_set_says_why_and_keeps_what_was_typed(player):
    player.press("settings", "edit-set").change("peg-names", "red, <b>")
    assert "'<b>' cannot name a peg" in player.find("note").text
    assert (player.find("peg-names").value, player.find("use-set").enabled) == ("red, <b>", False)


def test_the_terminal_reads_and_writes_the_set_but_a_program_gets_digits(open_player):
    typist = open_player(TERMINAL).start(rules=CLASSIC, secret="1234")
    typist.enter("settings", "edit-set", "peg-names UVWXYZ", "use-set", "", "uuvv")
    assert typist.response.lines == ("Row 1: UUVV=1b1w (1 black, 1 white)",)
    program = open_player(TERMINAL, is_for_programs=True).enter("1234")
    assert program.screen.facts.rows == (("1122", "1b1w"), ("1234", "4b0w"))


@pytest.mark.parametrize(
    "names", ["↑↓←→", "1,2,3,4,5,6,7,8,9,10", "light blue,T-Rex,red,❤️", "❤️⭐🍀🌙"]
)
def test_arrows_numbers_emoji_and_long_names_outlast_the_settings(player, open_player, names):
    use(player, names)
    later = open_player().start(rules=Rules(4, 4), secret="1234")
    assert later.screen.look.pegs == parse_set(names).looks
