"""The settings as a form. Each change is checked and written to game.toml at once."""

from dataclasses import dataclass

from flask import Blueprint

from badge.settings import defaults
from larpbadge import language
from larpbadge.desk.frame import show
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.game.config import sections
from larpbadge.game.editing.settings import change, document
from larpbadge.game.folder import Game
from larpbadge.game.options import Choice, Setting, Value
from larpbadge.language import _
from larpbadge.loopback import body
from larpbadge.tables.mistakes import Mistake
from larpbadge.usb import ports

view = Blueprint("settings", __name__)


@dataclass(frozen=True)
class Field:
    setting: Setting
    value: Value
    default: Value | None  # given only if the value differs from it
    labels: dict[str, str]  # for a choice


def _labels(game: Game) -> dict[str, dict[str, str]]:
    boards = {board["id"]: board["name"] for board in ports.profiles(game.path)}
    return {
        "board": {"": _("Detect it"), **boards},
        "oled": {"": _("As in the board's profile")},
    }


def fields(game: Game) -> dict[str, list[Field]]:
    """By the title of their section."""
    written = document(game.path).unwrap()
    usual, labels = defaults(game.rules), _labels(game)

    def field(setting: Setting) -> Field:
        key, kind = setting.key, setting.kind
        default = kind.show_default(usual.get(key, ""))
        read = kind.read(written[key]) if key in written else None
        value = default if read is None else kind.show(read)
        differs = value != default and key in usual and key not in ("rules", "language")
        named = (
            {each: kind.label(each) for each in kind.choices} if isinstance(kind, Choice) else {}
        )
        return Field(setting, value, default if differs else None, named | labels.get(key, {}))

    return {
        _(section.title): list(map(field, section.settings))
        for section in sections(game.rules, game.path)
    }


@view.get("/settings")
def settings() -> str:
    return show("settings", sections=fields(here().game()))


@view.post("/api/settings/set")
def set_one() -> dict[str, str]:
    with here().editing:
        game = here().game()
        known = {s.key: s for part in sections(game.rules, game.path) for s in part.settings}
        setting = known.get(str(body().get("key")))
        if setting is None:
            raise Refusal(_("This game has no such setting. Reload the page."))
        typed = body().get("value", "")
        try:
            read = setting.kind.read(typed)
        except Mistake as mistake:
            raise Refusal(str(mistake)) from None
        with language.speaking(game.settings["language"]):
            value = typed if read is None else setting.kind.show(read)
        change(game.path, {(setting.key,): value})
    return {"said": _("Saved")}
