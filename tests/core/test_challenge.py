"""The frozen challenges must open in every later version, so never write them again."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.challenge import (
    Challenge,
    ChallengeError,
    Challenger,
    find_challenge,
    format_challenge,
)
from codebreaker.core.game_id import find_id
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Mode, Setup

DAY = date(2026, 3, 8)
SETUP = Setup(ORIGINAL, 105982059)
TEXT = "CB1-07FV-5V9Y-QQ48-AABQO6QAWEAZCWTPYOV5F3DLRI"
FROZEN = {
    TEXT: Challenge(SETUP, Challenger("Zoë", ("4683", "1372", "1732"))),
    "CB1-82XZ-CN71-QQJV-AMAQAAALJFRSZ5HXKI": Challenge(
        SETUP.for_day(DAY), Challenger("", ("1111",), helped=True), DAY
    ),
    "CB1-0000-00GR-82GG-AABAAAAAG5PP62MCYK6Q": Challenge(
        Setup(Rules(10, 10, 2, False), 7), Challenger("", ("1234567890", "0987654321"))
    ),
}


@pytest.mark.parametrize(("text", "challenge"), FROZEN.items())
def test_frozen_challenges(text, challenge):
    assert (find_challenge(text), format_challenge(challenge)) == (challenge, text)
    assert find_id(text) == challenge.setup


@pytest.mark.parametrize(
    "text",
    [
        TEXT.lower(),
        f"https://example.org/game/#challenge={TEXT}",
        f"Code Breaker 3/12\r\n⚫⚫⚫⚫\r\nBeat my game: {TEXT}\r\nsee you at 6",
        f"(“{TEXT}”).",
        f"{TEXT[:14]}\n{TEXT[14:30]}\n  {TEXT[30:]} good luck",
        TEXT.replace("-", "\u2011\u200b"),
    ],
)
def test_as_people_pass_it_on(text):
    assert find_challenge(text) == FROZEN[TEXT]


@pytest.mark.parametrize("text", ["", "07FV-5V9Y-QQ48", "Game CB12-5V9Y-QQ48", "CB1X-5V9Y-QQ48"])
def test_a_game_id_is_no_challenge(text):
    assert find_challenge(text) is None


def test_every_cut_and_every_wrong_character_is_refused_or_changes_nothing():
    cuts = [TEXT[:end] for end in range(3, len(TEXT))] + [TEXT[start:] for start in range(1, 5)]
    typos = [TEXT[:n] + new + TEXT[n + 1 :] for n in range(len(TEXT)) for new in ("", "7", "K")]
    refused = 0
    for text in {*cuts, *typos} - {TEXT}:
        try:
            assert find_challenge(text) == FROZEN[TEXT], text
        except ChallengeError:
            refused += 1
    assert refused > 3 * len(TEXT)


def test_a_later_version_is_named_as_such():
    with pytest.raises(ChallengeError, match="newer"):
        find_challenge(TEXT.replace("CB1", "CB2"))


@pytest.mark.parametrize(
    ("setup", "guesses"),
    [
        (SETUP, ()),
        (SETUP, ("1732", "1111")),
        (SETUP, ("1111",) * 13),
        (Setup(ORIGINAL, SETUP.seed, strict=True), ("1111", "2222")),
        (Setup(ORIGINAL, SETUP.seed, Mode.ADVERSARY), ("1111",)),
    ],
)
def test_a_game_that_the_rules_forbid_is_refused_whatever_its_checksum(setup, guesses):
    with pytest.raises(ChallengeError):
        find_challenge(format_challenge(Challenge(setup, Challenger("", guesses))))


@given(st.text())
def test_any_name_arrives_as_one_short_visible_line(name):
    text = format_challenge(Challenge(SETUP, Challenger(name, ("1732",))))
    arrived = find_challenge(text).challenger.name
    assert arrived.isprintable()
    assert len(arrived) <= 20
    assert arrived == name or not (name.isalnum() and len(name) <= 20)
