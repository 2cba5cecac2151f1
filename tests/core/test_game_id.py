from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker.core.errors import GameIdError
from codebreaker.core.game_id import format_id, parse_id
from codebreaker.core.setup import SEEDS, Level, Mode, Setup
from tests.examples import boards

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


@st.composite
def setups(draw):
    rules, seed = draw(boards()), draw(st.integers(0, SEEDS - 1))
    mode = draw(st.sampled_from(Mode))
    if mode is Mode.PUZZLE:
        return Setup(rules, seed, mode, level=draw(st.sampled_from(Level)))
    return Setup(rules, seed, mode, strict=mode is not Mode.SOLVE and draw(st.booleans()))


@given(setups())
def test_an_id_survives_retyping(setup):
    text = format_id(setup)
    retyped = [
        text,
        f"  {text.lower()}\n",
        text.replace("-", ""),
        text.replace("-", " "),
        text.replace("-", "–"),
        text.replace("0", "O").replace("1", "l"),
        text.replace("0", "o").replace("1", "I"),
    ]
    assert {parse_id(each) for each in retyped} == {setup}


@settings(max_examples=30)
@given(setups())
def test_every_wrong_character_and_every_swap_is_caught(setup):
    text = format_id(setup).replace("-", "")
    typos = {text[:place] + char + text[place + 1 :] for place in range(12) for char in ALPHABET}
    for first, second in combinations(range(12), 2):
        chars = list(text)
        chars[first], chars[second] = chars[second], chars[first]
        typos.add("".join(chars))
    for typo in typos - {text}:
        with pytest.raises(GameIdError, match="typo"):
            parse_id(typo)


@pytest.mark.parametrize("text", ["", "0000-0000-000", "0000-0000-00000", "0000-0000-000U", "1234"])
def test_other_text_is_told_what_an_id_looks_like(text):
    with pytest.raises(GameIdError, match="12 letters and digits"):
        parse_id(text)


def test_an_id_of_an_unknown_kind_may_be_from_a_newer_version():
    # It passes the check, but its seed is past the last.
    number = 32**12 - 1024
    number += -number % 1021
    text = "".join(ALPHABET[number // 32**place % 32] for place in reversed(range(12)))
    with pytest.raises(GameIdError, match="newer Code Breaker"):
        parse_id(text)
