"""What is particular to the exports of the sites on which games are cast."""

import re

from larpbadge.language import _
from larpbadge.tables.headers import header_key
from larpbadge.tables.table import Row
from larpbadge.tables.text import alike, quote
from larpbadge.tables.values import cell_text

# JoinRPG's two exports, by their first headers.
_CHARACTERS = ("Персонаж", "Персонаж", "Занят?")
_CLAIMS = ("Имя", "", "Статус")
_CLAIM_STATUS = _CLAIMS.index("Статус")
_IN_THE_GAME = ("Принята", "Игрок заехал")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")


def _begins(header: list[str], first: tuple[str, ...]) -> bool:
    return list(map(header_key, header[: len(first)])) == list(map(header_key, first))


def known_columns(header: list[str]) -> dict[str, int]:
    """An exporter's own columns. A game's field may repeat the header of any of them."""
    if not (_begins(header, _CHARACTERS) or _begins(header, _CLAIMS)):
        return {}
    keys = list(map(header_key, header))
    for player in map(header_key, ("FullPlayer", "Игрок")):
        if columns := [column for column, key in enumerate(keys) if key == player]:
            return {"name": 0, "player": columns[-1]}
    return {"name": 0}


def why_not_playing(row: Row) -> str:
    """A list of claims has a row for everyone who asked for a part, accepted or not."""
    if not _begins(row.block.header, _CLAIMS) or "FullPlayer" not in row.block.header:
        return ""
    status = cell_text(row.raw[_CLAIM_STATUS]) if len(row.raw) > _CLAIM_STATUS else ""
    if alike(status) in map(alike, _IN_THE_GAME):
        return ""
    return _("the claim is {status}, not accepted").format(status=quote(status))


def drop_addresses(rows: list[Row]) -> None:
    """LarpManager's `player` is an email address, which must not go onto a card."""
    addressed = [row for row in rows if _EMAIL.fullmatch(row.cells.get("player", ""))]
    for row in addressed:
        del row.cells["player"]
    if addressed:
        addressed[0].warn(
            "player", _("email addresses are not taken as players' names. Add the names instead.")
        )
