"""The master's words for the badge's screen, which must fit it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from badge.screen.layout import wrap
from larpbadge import language
from larpbadge.errors import Refusal
from larpbadge.game.options import Line
from larpbadge.language import _
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import quote

NARROW, WIDE = 20, 24  # letters of an option beside its number, on an OLED and on a colour panel
_WIDE_PANEL = 240  # pixels
_TEXT_COLUMNS, _TEXT_ROWS = 25, 3


def rows(text: str) -> int:
    return len(wrap([text], _TEXT_COLUMNS))


@dataclass(frozen=True)
class Labels:
    language: str = language.ENGLISH  # the badges'
    width: int = NARROW

    def label(self, value: object) -> str:
        label = Line().read(value)
        if not label:
            raise Mistake(_("the label is empty. Write one, or leave this line out."))
        if len(label) > self.width:
            raise Mistake(
                _(
                    "{label} is too wide for the panel: it has {length} characters, and {width} "
                    "fit. Shorten it."
                ).format(label=quote(label), length=len(label), width=self.width)
            )
        return label

    def text(self, value: object) -> str:
        text = Line().read(value)
        if rows(text[:1000]) > _TEXT_ROWS:
            raise Mistake(
                _(
                    "{text} is too long for the panel, which shows {rows} lines of {columns} "
                    "characters. Shorten it."
                ).format(text=quote(text), rows=_TEXT_ROWS, columns=_TEXT_COLUMNS)
            )
        return text

    def ours(self, translate: Callable[[], str]) -> str:
        """A label that we supply. It must not change with the language of the master's laptop."""
        with language.speaking(self.language):
            return translate()


def labels_for(folder: Path, spoken: object, board: object) -> Labels:
    """From two settings of game.toml as they are written, which may be wrong or missing."""
    code = str(spoken).lower() if str(spoken).lower() in language.LANGUAGES else language.ENGLISH
    if not board:
        return Labels(code)
    from larpbadge.boards import load_board  # few games name a board, and it loads slowly

    try:
        wide = load_board(str(board).lower(), folder)["display"]["width"] >= _WIDE_PANEL
    except Refusal:
        wide = False
    return Labels(code, WIDE if wide else NARROW)
