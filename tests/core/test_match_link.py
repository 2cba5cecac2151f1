"""The examples here are frozen: add to them, but never regenerate them."""

from random import Random

import pytest

from codebreaker.core.challenge import ChallengeError
from codebreaker.core.errors import BadInputError
from codebreaker.core.match import Leg
from codebreaker.core.match_link import LONGEST_MESSAGE, MatchLink, find_match, format_match
from codebreaker.core.rules import ORIGINAL, Rules

BULLS = Rules(4, 10, 12, repeats=False)
WORD = "CB2-M-AERUKZ4JVPG66BC2N7B2WA2CMVXGJCGWLTOJO5AHUFDVC6AIBGFA"
FROZEN = {
    WORD: MatchLink(
        "0123456789abcdef",
        ORIGINAL,
        rounds=3,
        names=("Zoë", "Ben"),
        first=0,
        sender=1,
        legs=(
            Leg.replayed(ORIGINAL, "1732", ["4683", "1372", "1732"], False),
            Leg.replayed(ORIGINAL, "8855", [], False),
        ),
    ),
    "CB2-M-73OLVGDWKQZBAAAAKUI6K3BEVGQQX6OK3KLT3YQ": MatchLink(
        "fedcba9876543210",
        BULLS,
        rounds=1,
        names=("", ""),
        first=1,
        sender=0,
        legs=(
            Leg.replayed(BULLS, "0918", ["1234"], True),
            Leg.replayed(BULLS, "5670", ["5670"], False),
        ),
    ),
}


def played(rules, rounds, rows, names=("", ""), seed=0):
    dice, legs = Random(seed), []
    for _leg in range(2 * rounds):
        *wrong, secret = map(rules.code_at, dice.sample(range(rules.code_count), rows))
        legs.append(Leg.replayed(rules, secret, [*wrong, secret], False))
    return MatchLink("f" * 16, rules, rounds, names, seed % 2, 1, tuple(legs))


@pytest.mark.parametrize("word", FROZEN)
def test_a_link_is_the_same_match_forever(word):
    assert find_match(word) == FROZEN[word]
    assert format_match(FROZEN[word]) == word


def test_three_usual_rounds_fit_250_characters():
    assert len(format_match(played(ORIGINAL, 3, 8, ("W" * 20, "M" * 20)))) <= 250
    address = "https://someone.github.io/codebreaker/#challenge="
    assert len(address + format_match(played(ORIGINAL, 3, 7, ("Alexandra", "Benjamin")))) <= 250


@pytest.mark.parametrize(
    "link",
    [
        played(Rules(10, 10, 30), 10, 30, ("😀" * 20, "CB2-M-AAAA")),
        played(Rules(2, 2, 1), 10, 1),
        *(played(BULLS, 2, 3, seed=seed) for seed in range(8)),
    ],
)
def test_it_is_found_in_a_message_whose_lines_were_broken(link):
    word = format_match(link).lower()
    lines = "\n".join(word[start : start + 72] for start in range(0, len(word), 72))
    assert find_match(f"{link.names[1]} 3 – 4. Your turn: {lines}. See you") == link


def test_damage_and_cuts_are_refused():
    cut = [WORD[:length] for length in range(3, len(WORD))]
    changed = [WORD[:at] + "AB"[WORD[at] == "A"] + WORD[at + 1 :] for at in range(6, len(WORD))]
    for text in (*cut, *changed):
        with pytest.raises(ChallengeError, match="cut short or damaged"):
            find_match(text)


def test_games_that_no_match_could_have_are_refused():
    link = FROZEN[WORD]
    for legs in (link.legs[::-1], link.legs[:1] * 7):
        with pytest.raises(ChallengeError):
            find_match(format_match(link._replace(legs=legs)))


def test_other_text_is_no_match_and_too_much_is_refused():
    assert find_match("CB1-07FV-5V9Y-QQ48-AABQO6QAWEAZCWTPYOV5F3DLRI") is None
    with pytest.raises(BadInputError, match="10,000"):
        find_match(WORD + " " * LONGEST_MESSAGE)
