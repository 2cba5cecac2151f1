"""Nothing is clipped, and everything can be told apart."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QImage

from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.core.setup import Mode
from codebreaker.desktop.look.theme import DARK, LIGHT, RISC_OS
from codebreaker.desktop.pieces import PieceView
from codebreaker.session.commands import Press
from codebreaker.words.wording import LANGUAGES
from tests.desktop.clipping import clipped

TRAILS = ("games past-days", "games door-play way-id", "games door-learn", "games door-solver")


def tour(player):
    """Stop at the board, each panel, and whatever each action opens."""
    yield
    player.play("4683", "7558")
    player.press(*"HHHH")
    yield
    player.press("Esc", "Ctrl+Backspace", "Return")
    yield
    player.play("5555", "1614", "3217", "1372", "1732")
    yield
    player.press("R")
    yield
    player.start(mode=Mode.KEEPER)
    player.play("1234", "1234")
    yield
    player.press("Ctrl+Shift+R", *"1122")
    yield
    player.press("Esc")
    for action in [button.id for group in player.window.drawn.menu for button in group][:-1]:
        player.window.session.do(Press(action))
        player.settle()
        yield
        player.press("Esc")
    for presses in TRAILS:
        for press in presses.split():
            player.window.session.do(Press(press))
            player.settle()
            yield
        player.press("Esc")


@pytest.fixture
def font_size(qapp):
    usual = QFont(qapp.font())
    yield lambda points: qapp.setFont(QFont(usual.family(), points))
    qapp.setFont(usual)


@pytest.mark.parametrize(
    ("language", "points", "size"),
    [
        # German at the usual size has test_every_screen.py.
        *((language, 10, (320, 568)) for language in LANGUAGES if language != "de"),
        ("de", 14, (820, 675)),
        ("fr", 14, (1, 760)),
    ],
)
def test_nothing_is_clipped(open_window, font_size, language, points, size):
    font_size(points)
    player = open_window(secret="1732", settings={"language": language})
    player.resize(*size)
    for _ in tour(player):
        assert list(clipped(player.front)) == []
        assert player.front.height() <= 768


@pytest.mark.parametrize(
    "rules",
    [*NAMED_RULES.values(), Rules(2, 2, 1), Rules(2, 10, 1), Rules(10, 2, 30), Rules(10, 10, 30)],
)
def test_every_board_fits_a_small_laptop_with_no_piece_on_another(open_window, rules):
    player = open_window(rules=rules)
    board = player.window.play_area.board
    boxes = [board.box_of(piece) for piece in board.findChildren(PieceView) if piece.isVisible()]
    assert QRect(0, 0, 1366, 700).contains(player.window.rect())
    assert all(board.rect().contains(box) and box.height() >= 30 for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert player.find(f"hole-{min(rules.attempts, 12)}-1")


def test_the_places_of_marks_tell_nothing(open_window):
    player = open_window(secret="1234")
    player.play("1356", "5136", "1536", "5631")
    first, second, third = (player.find(f"marks-{row}").grab().toImage() for row in (1, 2, 3))
    assert player.rows[:2] == ["1356=1b1w", "5136=1b1w"]
    assert first == second != third


def grey(widget):
    image = (
        widget.window()
        .grab(QRect(widget.mapTo(widget.window(), widget.rect().topLeft()), widget.size()))
        .toImage()
    )
    return bytes(image.convertToFormat(QImage.Format.Format_Grayscale8).constBits())


@pytest.mark.parametrize("theme", ["light", "dark", "1992"])
@pytest.mark.parametrize("labels", ["numbers", "shapes"])
def test_pegs_and_marks_differ_in_greyscale(open_window, theme, labels):
    player = open_window(
        rules=Rules(4, 10), secret="1234", settings={"theme": theme, "labels": labels}
    )
    player.play("1555", "2555", "5555")
    pegs = [grey(player.find(f"peg-{number}")) for number in range(1, 11)]
    marks = [grey(player.find(f"marks-{row}")) for row in (1, 2, 3)]
    for one, other in (*combinations(pegs, 2), *combinations(marks, 2)):
        assert sum(abs(a - b) > 60 for a, b in zip(one, other, strict=True)) >= 12


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = (
            c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in QColor(colour).getRgbF()[:3]
        )
        return sum(
            weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True)
        )

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [LIGHT, DARK, RISC_OS])
def test_text_is_easy_to_read(theme):
    for ground in (theme.window, theme.panel, theme.card):
        for ink in (theme.text, theme.muted, theme.good, theme.caution, theme.bad):
            assert contrast(ink, ground) >= 4.5
    assert contrast(theme.muted, theme.tray) >= 4.5
    assert contrast(theme.on_accent, theme.accent) >= 4.5


@pytest.mark.parametrize("theme", [LIGHT, DARK, RISC_OS])
def test_an_empty_hole_shows_on_every_ground(theme):
    shield = () if theme.flat else (theme.shield,)
    for ground in (theme.window, theme.panel, theme.card, theme.tray, theme.current_row, *shield):
        assert max(contrast(theme.hole_top, ground), contrast(theme.hole_bottom, ground)) >= 2.5


def test_the_theme_follows_the_system_until_one_is_chosen(player, qapp, monkeypatch):
    hints = qapp.styleHints()
    monkeypatch.setattr(hints, "colorScheme", lambda: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    player.settle()
    assert player.window.grab().toImage().pixelColor(1, 300) == QColor(DARK.window)
    player.press("Ctrl+,")
    player.select("theme", "1992")
    assert player.window.grab().toImage().pixelColor(1, 300) == QColor(RISC_OS.window)


@pytest.mark.parametrize("theme", ["light", "dark", "1992"])
def test_repainting_only_what_changed_leaves_nothing_behind(open_window, theme):
    player = open_window(secret="1732", settings={"theme": theme})
    window = player.window
    # So narrow that the board scrolls while a panel is open.
    player.resize(384, 675)
    for _ in tour(player):
        if player.front is not window:
            break
        on_screen = window.screen().grabWindow(window.winId()).toImage().copy(window.rect())
        assert on_screen == window.grab().toImage().convertToFormat(on_screen.format())


@pytest.mark.parametrize(
    ("first", "then"), [("light", "Dark"), ("dark", "1992"), ("1992", "Light")]
)
def test_a_change_of_theme_leaves_nothing_of_the_old(open_window, first, then):
    player = open_window(secret="1732", settings={"theme": first})
    player.press("Ctrl+,")
    player.select("theme", then)
    player.press("Esc")
    changed = player.window.grab().toImage()
    assert changed == open_window().window.grab().toImage()
