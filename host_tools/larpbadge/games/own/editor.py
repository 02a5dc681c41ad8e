"""What an editor of rules.toml needs. It works while the saved file is broken or absent."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from larpbadge import rulesets
from larpbadge.errors import Refusal
from larpbadge.game.folder import CONFIG
from larpbadge.game.part import Start
from larpbadge.game.toml_file import Table, TomlFile, WrongFile, read_text
from larpbadge.games.own.folder import FILE as FILE
from larpbadge.games.own.folder import Folder
from larpbadge.games.own.printed.svg import svg


@dataclass(frozen=True)
class Checked:
    """Each message comes with its line, or with 0."""

    mistakes: list[tuple[int, str]]
    warnings: list[tuple[int, str]] = field(default_factory=list)
    svg: str = ""


def path(folder: Path) -> Path:
    return Folder(folder, True).file


def starts() -> list[Start]:
    return Folder(Path(), True).starts()


def check(folder: Path, text: str) -> Checked:
    document: Table = {}
    with suppress(Refusal):  # the mistakes of game.toml are told elsewhere
        document = TomlFile(read_text(folder / CONFIG), CONFIG).parse()
    chosen = str(document.get("rules", rulesets.ALL_LISTED)).lower()
    part = Folder(folder, True)
    part.beside = chosen if chosen in rulesets.choices() and chosen != "own" else ""
    try:
        rules = part.read(text, document)
    except WrongFile as wrong:
        return Checked(wrong.found)
    except Refusal as refusal:
        return Checked([(0, str(refusal))])
    return Checked([], rules.warnings, svg(rules))
