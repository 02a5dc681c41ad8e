"""An A4 PDF in a font with Cyrillic, on which any text can be set. Lengths are millimetres."""

import re
import unicodedata
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

from fpdf import FPDF
from fpdf.fonts import TTFFont

WIDTH, HEIGHT, MARGIN = 210.0, 297.0, 12.0
INNER = WIDTH - 2 * MARGIN
BOTTOM = HEIGHT - 14.0
POINT = 25.4 / 72
BLACK, GREY, RULE, TINT, WHITE = 0, 90, 170, 238, 255


class Run(NamedTuple):
    text: str
    bold: bool = False


Line = list[Run]
Text = str | Sequence[Run]


def leading(size: float) -> float:
    return size * POINT * 1.24


class Sheet:
    """Nothing here reads markup in a text. `top` is how far down the page is filled."""

    def __init__(self, game: str, title: str, *, footer: bool = True) -> None:
        self.game, self.title, self._footer = game, title, footer
        self.missing: set[str] = set()
        self.top = HEIGHT
        self.pdf = FPDF(format="A4")
        self.pdf.alias_nb_pages("")
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(f"{game}: {title}")
        self.pdf.set_creator("larpbadge")
        self._fonts: dict[bool, TTFFont] = {}
        for style, name in (("", "Regular"), ("B", "Bold")):
            path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{name}.ttf"
            self.pdf.add_font("sans", style, str(path))
            font = self.pdf.fonts["sans" + style]
            assert isinstance(font, TTFFont)
            self._fonts[bool(style)] = font

    def printable(self, text: str) -> str:
        """The text, with a character that the font lacks spelt as its code: [U+9F8D]."""
        kept = []
        for letter in unicodedata.normalize("NFC", text):
            if letter.isspace() and letter != "\u00a0":
                kept.append(" ")
            elif unicodedata.category(letter) in ("Cc", "Cf") or "\ufe00" <= letter <= "\ufe0f":
                continue
            elif ord(letter) in self._fonts[False].cmap:
                kept.append(letter)
            else:
                self.missing.add(letter)
                kept.append(f"[U+{ord(letter):04X}]")
        return "".join(kept)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        widths = self._fonts[bold].cw
        return float(sum(widths[ord(letter)] for letter in text)) * size * POINT / 1000

    def wrap(self, text: Text, width: float, size: float) -> list[Line]:
        """Lines no wider than `width`. A word that is wider still is cut."""
        words: list[Line] = [[]]
        for run in [Run(text)] if isinstance(text, str) else text:
            for piece in re.findall(r"[^ ]+ *| +", self.printable(run.text)):
                words[-1].append(Run(piece, run.bold))
                if piece.endswith(" "):
                    words.append([])
        lines: list[Line] = [[]]
        used = 0.0
        for word in words:
            length = sum(self.width(part.rstrip(" "), size, bold) for part, bold in word)
            if length > width:
                parts = [[Run(letter, bold)] for part, bold in word for letter in part]
            else:
                parts = [word]
            for part in parts:
                length = sum(self.width(piece.rstrip(" "), size, bold) for piece, bold in part)
                if length and lines[-1] and used + length > width:
                    lines.append([])
                    used = 0.0
                for piece, bold in part:
                    used += self.width(piece, size, bold)
                    joined = lines[-1] and lines[-1][-1].bold == bold
                    lines[-1].append(Run((lines[-1].pop().text if joined else "") + piece, bold))
        return lines

    def write(self, x: float, y: float, lines: list[Line], size: float, ink: int = BLACK) -> float:
        """Set wrapped lines downwards from `y`, and return where they end."""
        self.pdf.set_text_color(ink)
        for line in lines:
            left = x
            for text, bold in line:
                self.pdf.set_font("sans", "B" if bold else "", size)
                self.pdf.text(left, y + size * POINT * 0.94, text)
                left += self.width(text, size, bold)
            y += leading(size)
        return y

    def label(
        self,
        box: tuple[float, float, float, float],
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: float = 0,
        ink: int = BLACK,
    ) -> None:
        """Text shrunk until it fits the box. `align` is 0 for left, 0.5 centred, 1 right."""
        x, y, width, height = box
        lines = self.wrap([Run(text, bold)], width, size)
        while len(lines) > 1 and len(lines) * leading(size) > height and size > 2:
            size *= 0.94
            lines = self.wrap([Run(text, bold)], width, size)
        y += (height - len(lines) * leading(size)) / 2
        for line in lines:
            spare = width - sum(self.width(run.text.rstrip(" "), size, bold) for run in line)
            y = self.write(x + spare * align, y, [line], size, ink)

    def box(
        self,
        box: tuple[float, float, float, float],
        *,
        fill: int | None = None,
        ink: int | None = BLACK,
        weight: float = 0.2,
    ) -> None:
        if fill is not None:
            self.pdf.set_fill_color(fill)
        if ink is not None:
            self.pdf.set_draw_color(ink)
            self.pdf.set_line_width(weight)
        self.pdf.rect(*box, style="D" if fill is None else "F" if ink is None else "DF")

    def rule(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        ink: int = RULE,
        dash: float = 0,
    ) -> None:
        self.pdf.set_draw_color(ink)
        self.pdf.set_line_width(0.2)
        self.pdf.set_dash_pattern(dash, dash)
        self.pdf.line(*start, *end)
        self.pdf.set_dash_pattern()

    def new_page(self) -> None:
        self.pdf.add_page()
        self.top = MARGIN
        if self._footer:
            y = HEIGHT - 12
            self.label((MARGIN, y, INNER - 15, 4), f"{self.game} · {self.title}", 7.5, ink=GREY)
            self.label((MARGIN, y, INNER, 4), str(self.pdf.page), 7.5, align=1, ink=GREY)

    def need(self, height: float) -> bool:
        """Turn the page unless `height` more fits on it, and say whether it was turned."""
        if self.top + height <= BOTTOM or self.top == MARGIN:
            return False
        self.new_page()
        return True

    def masthead(self, lead: str = "") -> None:
        """Begin a page with the sheet's title, the game's, and a paragraph."""
        self.new_page()
        self.label((MARGIN, self.top, INNER * 0.55, 10), self.title, 20, bold=True)
        self.label((MARGIN + INNER * 0.57, self.top, INNER * 0.43, 10), self.game, 12, align=1)
        self.rule((MARGIN, self.top + 11), (WIDTH - MARGIN, self.top + 11), BLACK)
        self.top += 13
        if lead:
            self.top = self.write(MARGIN, self.top, self.wrap(lead, INNER, 9.5), 9.5, GREY) + 2

    def data(self) -> bytes:
        return bytes(self.pdf.output())
