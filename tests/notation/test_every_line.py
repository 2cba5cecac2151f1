"""A line is read, or refused, or plainly no row. It never changes the answer in silence."""

from collections import Counter
from random import Random

import pytest

from codebreaker import solve
from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import Row, mark
from codebreaker.core.rules import Rules
from codebreaker.notation.files import parse_rows

WHITE_FIRST = "\n1356,2,1\n2247,1,0"


@pytest.mark.parametrize(
    "text",
    [
        "Guess,# White,# Black" + WHITE_FIRST,
        "Guess,# Cows,# Bulls" + WHITE_FIRST,
        "Guess #,White,Black" + WHITE_FIRST,
        "Guess,White #,Black #" + WHITE_FIRST,
        ",# of whites,# of blacks" + WHITE_FIRST,
        "guess,white,black # not black,white" + WHITE_FIRST,
        "guess,white,black\n# marks are black and white pegs" + WHITE_FIRST,
        "guess,white,black\nBlack and white pegs" + WHITE_FIRST,
        ",○,●" + WHITE_FIRST,
        "| Guess | ⚪ | ⚫ |\n|---|---|---|\n| 1356 | 2 | 1 |\n| 2247 | 1 | 0 |",
        "Guess,Result (white/red)\n1356,2/1\n2247,1/0",
        "Guess,Result (red/white)\n1356,1/2\n2247,0/1",
        "Guess #,Guess,Black,White\n1,1356,1,2\n2,2247,0,1",
        "Guess,Black,White,Guess #\n1356,1,2,1\n2247,0,1,2",
        "Guess,Score,# White,# Black\n1356,0,2,1\n2247,0,1,0",
        "#1 1356 1b2w\n#2 2247 0b1w",
        "Guess #1: 1356 1b2w # lucky\nGuess #2: 2247 0b1w",
        "1356=1b2w\nYYBC ⚪",
        "1356=1b2w\nAnn: 2247 - 1 white",
        "Game #3 2247=1w\n1356=1b2w",
        "#1 1356 1b2w #2 2247 0b1w",
        "guess,white,black\n1356,2,1\nguess,white,black\n2247,1,0",
        "First: 1356 - 1 black, 2 white.\n2247 - 1 white",
        "Bulls and cows\n# marks are black and white pegs\n1356,1,2\n2247,0,1",
        "1356=1b2w\n# 1111=0\n#2222=0\n2247=1w #1 guess",
    ],
)
def test_these_are_read(text):
    assert solve("original", text).codes_left == 72


@pytest.mark.parametrize(
    "line",
    [
        *("🟡🟡🔵 ⚪", "🟡 🟡 🔵 🔵", "Ann: 224 - 1 white", "then I tried 2247", "2247 😅"),
        *("Game #3 2247=1x", "and YYBC too", "rot rot gelb grün, 1 weiß", "٢٢٤٧ ٢"),
    ],
)
def test_what_could_be_a_row_is_refused_wherever_it_stands(line):
    for number, text in enumerate((f"{line}\n1356=1b2w", f"1356=1b2w\n{line}"), 1):
        with pytest.raises(BadInputError, match=f"^Line {number}: "):
            solve("original", text)


def test_a_date_is_no_row():
    assert solve("4x10", "2026-01-02\n1234=0").codes_left == 6**4


# Whether or not the reader knows them, these name the white and the black column.
KINDS = [
    *(("White", "Black"), ("cows", "bulls"), ("W", "B"), ("○", "●"), ("⚪", "⚫"), ("◇", "◆")),
    *(("white", "red"), ("Weiß", "Schwarz"), ("bianchi", "neri"), ("near", "hit"), ("白", "黒")),
    *(("wrong place", "right place"), ("colour only", "spot on"), ("n2", "n1")),
]
NAMINGS = ["{}", "{}", "# {}", "{} #", "#{}", "{} pegs", "**{}**", '"{}"', "{} (count)", "_{}_"]
GUESSES = ["Guess", "Guess #", "code", "", "Prova", "My try", "Try 1"]
ASIDES = [
    *("", "---", "|---|---|", ",,", "My game", "Sunday, with Ann", "Game 12: Sunday", "2026-01-02"),
    *("Bulls and cows", "Cows and bulls", "White and black", "black, white", "🎉 Won 🎉", "1 2"),
    *("# a note", "# guess,black,white", "# guess,white,black", "# white and black pegs"),
    *("# marks are black and white pegs", "# 1111=0", "#1111,0,1", "## 1 1111 0", "# 2 to go"),
]
BEFORE = ["", "", "", "{}. ", "#{} ", "# {} ", "Guess {}: ", "Round #{} ", "First: ", "me: ", "> "]
BEFORE += ["[31/12/2026, 14:02] Ann: ", "第{}次 ", "{}.", "{} ", "then I tried ", "• "]
AFTER = [
    "",
    "",
    "",
    ".",
    " # good",
    " # white, black",
    " 😅",
    "!",
    " (lucky)",
    " 14:02",
    " what now?",
    " (white, black)",
]


def decorated(rows, random):
    """The rows as someone might write them, white first only under a header that says so."""
    gap = random.choice([",", ";", "\t", " | ", ", ", " ", "   "])
    has_header, is_spelt = random.random() < 0.7, random.random() < 0.25
    order = random.choice([1, -1]) if has_header else -1
    before, after = random.choice(BEFORE), random.choice(AFTER)
    lines = []
    for number, (guess, (black, white)) in enumerate(rows, 1):
        marks = [f"{black}b{white}w"] if is_spelt else [str(white), str(black)][::order]
        # Only some rows are decorated, so that the others alone would give an answer.
        start, end = (before.format(number), after) if random.random() < 0.6 else ("", "")
        lines.append(start + gap.join([guess, *marks]) + end)
    if has_header:
        names = map(random.choice(NAMINGS).format, random.choice(KINDS)[::order])
        guess = random.choice(GUESSES) or ("" if gap.strip() else "Guess")
        lines.insert(0, gap.join([guess, *(["marks"] if is_spelt else names)]))
    for _ in range(random.randrange(3)):
        aside = random.choice(ASIDES)
        # That one is a header, so it must agree.
        if aside != "black, white" or order == -1:
            lines.insert(random.choice([0, 0, 1, len(lines)]), aside)
    return "\n".join(lines)


@pytest.mark.parametrize("board", ["original", "3x10", "bulls-and-cows", "super"])
def test_no_title_comment_header_or_decoration_changes_the_rows_without_a_refusal(board):
    rules, random, outcomes = Rules.named(board), Random(board), Counter()
    for _ in range(500):
        secret, *guesses = (rules.code_at(random.randrange(rules.code_count)) for _ in range(4))
        rows = tuple(Row(guess, mark(secret, guess)) for guess in guesses)
        text = decorated(rows, random)
        try:
            outcome = "read" if parse_rows(text, rules).rows == rows else text
        except BadInputError as error:
            outcome = "refused" if str(error).startswith("Line ") else text
        outcomes[outcome] += 1
    assert set(outcomes) == {"read", "refused"}
    assert outcomes["read"] > 50
