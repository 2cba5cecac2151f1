"""The picture that goes with a link to the site: a game that is nearly won, as SVG."""

from collections.abc import Iterator

from codebreaker.core.colours import PAINTS
from codebreaker.core.marks import mark

WIDTH, HEIGHT = 1200, 630
_SECRET, _GUESSES = "1732", ("4683", "3217", "1372")
# Some apps show only a square from the middle, so the board keeps within that.
_LEFT, _TOP, _STEP = 385, 120, 108
_LINE = 130


def preview() -> str:
    rows = (_row(guess, _TOP + (3 - place) * _LINE) for place, guess in enumerate(_GUESSES))
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">
<radialGradient id="shine" cx=".33" cy=".27" r=".8">
  <stop stop-color="#fff" stop-opacity=".35"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/>
  <stop offset=".6" stop-opacity="0"/><stop offset="1" stop-opacity=".25"/>
</radialGradient>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#2A3040"/>
{"".join(_loose_pegs())}
<rect x="305" y="35" width="590" height="560" rx="44" fill="#E5E1D6"/>
<rect x="327" y="62" width="440" height="116" rx="28" fill="#3A4154"/>
{"".join(_query(_LEFT + hole * _STEP, _TOP) for hole in range(4))}
{"".join(part for row in rows for part in row)}
</svg>"""


def _peg(colour: str, x: int, y: int, radius: int = 45) -> str:
    circle = f'<circle cx="{x}" cy="{y}" r="{radius}"'
    return f'{circle} fill="{PAINTS[colour]}"/>{circle} fill="url(#shine)"/>'


def _query(x: int, y: int) -> str:
    stroke = 'fill="none" stroke="#B4BBCE" stroke-width="9" stroke-linecap="round"'
    return f'<path d="M{x - 15} {y - 14}a15 15 0 1 1 23 13q-8 5-8 11m0 18v.1" {stroke}/>'


def _row(guess: str, y: int) -> Iterator[str]:
    for hole, colour in enumerate(guess):
        yield _peg(colour, _LEFT + hole * _STEP, y)
    black, white = mark(_SECRET, guess)
    for place in range(4):
        left, top = 787 + place % 2 * 40, y - 37 + place // 2 * 40
        centre = f'cx="{left + 17}" cy="{top + 17}"'
        if place < black:
            yield f'<rect x="{left}" y="{top}" width="34" height="34" rx="9" fill="#111"/>'
        elif place < black + white:
            yield f'<circle {centre} r="16" fill="#fff" stroke="#111" stroke-width="3"/>'
        else:
            yield f'<circle {centre} r="5" fill="#A8A290"/>'


def _loose_pegs() -> Iterator[str]:
    for place, colour in enumerate("12345678"):
        side, line = divmod(place, 4)
        yield _peg(colour, 110 + side * 890 + line % 2 * 90, _TOP + line * _LINE, 52)
