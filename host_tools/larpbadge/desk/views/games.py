"""Making a game, or opening one."""

from pathlib import Path

from flask import Blueprint

from larpbadge import language, rulesets
from larpbadge.desk import library
from larpbadge.desk.frame import show
from larpbadge.desk.transfer import upload
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.game.editing import backup
from larpbadge.game.folder import create_game
from larpbadge.game.settings import describe_rules
from larpbadge.language import _
from larpbadge.loopback import body
from larpbadge.tables.text import clean

view = Blueprint("games", __name__)


@view.get("/games")
def games() -> str:
    language.use(language.current())  # or each game that is listed would bring its own
    return show(
        "games",
        entries=library.entries(),
        library=library.folder(),
        choices={choice: describe_rules(choice) for choice in rulesets.choices()},
        usual=rulesets.ALL_LISTED,
        largest=backup.LARGEST,
    )


def _enter(folder: Path) -> dict[str, str]:
    here().open(folder)
    library.remember_opened(here().folder)
    return {"go": "/overview"}


def _make(title: str, rules: str, spoken: str) -> Path:
    return create_game(library.free_place(title), rules, spoken, title=title).path


@view.post("/api/games/new")
def new() -> dict[str, str]:
    title, rules, spoken = (str(body().get(key, "")) for key in ("title", "rules", "language"))
    if not clean(title):
        raise Refusal(_("Give the game a title."))
    if rules not in rulesets.choices() or spoken not in language.LANGUAGES:
        raise Refusal(_("Choose the rules and the language."))
    return _enter(_make(clean(title), rules, spoken))


@view.post("/api/games/sample")
def sample() -> dict[str, str]:
    title = _("Sample game")
    made = [entry.path for entry in library.entries() if entry.title == title and entry.rules]
    folder = made[0] if made else _make(title, rulesets.ALL_LISTED, language.current())
    return _enter(folder)


@view.post("/api/games/restore")
def restore() -> dict[str, str]:
    name, data = upload(backup.LARGEST)
    with backup.unpacked(name, data) as source:
        folder = library.free_place(Path(name).stem)
        backup.restore(source, folder)
    return _enter(folder)


@view.post("/api/games/open")
def open_folder() -> dict[str, str]:
    typed = str(body().get("path", "")).strip().strip('"')  # Explorer's "Copy as path" quotes it
    if not typed:
        raise Refusal(_("Paste the path of the game's folder."))
    return _enter(Path(typed).expanduser())
