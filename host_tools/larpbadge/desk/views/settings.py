"""The settings as a form. Each change is checked and written to game.toml at once."""

from dataclasses import dataclass

from flask import Blueprint

from badge.settings import defaults
from larpbadge import language, rulesets
from larpbadge.desk.frame import show
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.game.config import sections
from larpbadge.game.editing.settings import change, document
from larpbadge.game.folder import Game
from larpbadge.game.options import Choice, Setting, Value
from larpbadge.game.settings import ROSTER, describe_rules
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
    about: str


def _labels(game: Game) -> dict[str, dict[str, str]]:
    boards = {board["id"]: board["name"] for board in ports.profiles(game.path)}
    return {
        "board": {"": _("Detect it"), **boards},
        "oled": {"": _("As in the board's profile")},
    }


def _abouts(game: Game) -> dict[str, str]:
    """Where the comment in game.toml only spells out what the form's list shows."""
    return {
        "rules": describe_rules(game.rules)[1],
        "language": _("The language of the badges and the paper") + ".",
        "board": _("Name it if a badge's screen stays dark."),
    }


def fields(game: Game) -> dict[str, list[Field]]:
    """By the title of their section."""
    written = document(game.path).unwrap()
    usual, labels, abouts = defaults(game.rules), _labels(game), _abouts(game)

    def field(setting: Setting) -> Field:
        key, kind = setting.key, setting.kind
        default = kind.show_default(usual.get(key, ""))
        read = kind.read(written[key]) if key in written else None
        value = default if read is None else kind.show(read)
        differs = value != default and key in usual and key not in ("rules", "language")
        named = (
            {each: kind.label(each) for each in kind.choices} if isinstance(kind, Choice) else {}
        )
        named |= labels.get(key, {})
        about = abouts.get(key, _(setting.about))
        return Field(setting, value, default if differs else None, named, about)

    # The cast view sets the roster's settings, so here they come last.
    ordered = sorted(sections(game.rules, game.path), key=lambda section: section is ROSTER)
    return {_(section.title): list(map(field, section.settings)) for section in ordered}


@view.get("/settings")
def settings() -> str:
    return show("settings", sections=fields(here().game()))


def _is_related(wanted: str, played: str) -> bool:
    """Would the new rules still know every setting that game.toml may hold?"""
    own = set(rulesets.names(played)) - set(rulesets.names(rulesets.ALL_LISTED))
    return set(rulesets.related(played)) - own <= set(rulesets.related(wanted))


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
        if setting.key == "rules" and not _is_related(str(value), game.rules):
            raise Refusal(_("Those rules have other settings. Make a new game with them."))
        change(game.path, {(setting.key,): value})
    return {"said": _("Saved")}
