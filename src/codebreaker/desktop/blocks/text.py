"""Words, with small pegs among them, and figures."""

from html import escape

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImageWriter
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from codebreaker.desktop.look import painting
from codebreaker.desktop.widgets import (
    Children,
    Context,
    Flow,
    column,
    describe,
    identify,
    label,
    set_role,
)
from codebreaker.session.screen import Figure, Figures, Progress, Span, Text

_STEPS = 1000


class TextView(QLabel):
    def __init__(self, context: Context, role: str = "") -> None:
        """`role` is for a text that has none of its own."""
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self._look, self._role, self._text = context.look, role, Text("")
        self._is_unseen = False
        self.setProperty("role", role)

    def draw(self, text: Text, *, is_unseen: bool = False) -> None:
        """What is unseen is still there for a screen reader."""
        if text != self._text or is_unseen != self._is_unseen:
            set_role(self, text.role or self._role)
            self._is_unseen = is_unseen
            self._text = text
            identify(self, text.id)
            if text.role == "verbatim":
                self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            if text.role == "lead":
                self.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.redraw()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if self._text.role != "lead":
            return super().heightForWidth(width)
        # Its room is kept while it is empty. Two lines make three in a narrow panel.
        line = self.fontMetrics().lineSpacing()
        return max(super().heightForWidth(width), (2 if width > 16 * line else 3) * line + 4)

    def redraw(self) -> None:
        """Also after a change of look, since its pegs are pictures."""
        text = self._text
        describe(self, text.text)
        # Emptied first, so that plain words are never read as markup.
        self.clear()
        if self._is_unseen:
            return
        if text.spans:
            self.setTextFormat(Qt.TextFormat.RichText)
            markup = "".join(map(self._markup, text.spans))
            self.setText(f'<span style="white-space: pre-wrap">{markup}</span>')
        else:
            self.setTextFormat(Qt.TextFormat.PlainText)
            self.setText(text.text)

    def _markup(self, span: Span) -> str:
        if not span.peg:
            return escape(span.text)
        size, look, png = round(self.fontMetrics().height() * 1.25), self._look, QBuffer()
        facts = look.peg(span.peg), painting.SMALL_PEG_SCALE
        image = painting.picture(painting.paint_peg, size, size, self.devicePixelRatio(), *facts)
        QImageWriter(png, b"png").write(image)
        source = f"data:image/png;base64,{bytes(png.data().toBase64().data()).decode()}"
        return f'<img src="{source}" width="{size}" height="{size}" style="vertical-align: bottom">'


class FiguresView(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._tiles = Children[_Tile](self)

    def draw(self, block: Figures) -> None:
        self._tiles.match((figure.id for figure in block.figures), lambda _: _Tile())
        for tile, figure in zip(self._tiles.widgets, block.figures, strict=True):
            tile.draw(figure)
        self.arrange(self._tiles.widgets, in_columns=True)


class _Tile(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._value, self._label = label(role="figure", wrap=False), label(role="small", wrap=False)
        for each in (self._value, self._label):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._value, self._label, spacing=0))

    def draw(self, figure: Figure) -> None:
        identify(self._value, figure.id)
        describe(self._value, f"{figure.label}: {figure.value}")
        self._value.setText(figure.value)
        self._label.setText(figure.label)


class ProgressView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._label, self._bar = (
            label(role="muted"),
            QProgressBar(maximum=_STEPS, textVisible=False),
        )
        self.setLayout(column(self._label, self._bar, spacing=4))

    def draw(self, block: Progress) -> None:
        self._label.setText(block.label)
        describe(self._bar, block.label)
        self._bar.setValue(round(block.fraction * _STEPS))
