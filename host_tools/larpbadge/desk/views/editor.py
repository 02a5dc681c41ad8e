"""Own rules, and game.toml, as text with live checks. Both open even while the game is broken."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

from flask import Blueprint, render_template, request
from markupsafe import Markup

from larpbadge import language, rulesets
from larpbadge.desk.frame import show
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.game.config import read_config
from larpbadge.game.editing.files import keep_copy, put_aside, save_text, with_line_feeds
from larpbadge.game.folder import CONFIG
from larpbadge.game.toml_file import WrongFile, read_text
from larpbadge.language import _
from larpbadge.loopback import body

view = Blueprint("editor", __name__)


@dataclass(frozen=True)
class Checked:
    """As a rule set's `editor.check` answers. Each message comes with its line, or with 0."""

    mistakes: list[tuple[int, str]]
    warnings: list[tuple[int, str]] = field(default_factory=list)
    svg: str = ""


def rules_editor() -> ModuleType:
    """Of the rule set that masters write themselves."""
    return next(each for name in rulesets.choices() for each in rulesets.parts(name, "editor"))


def _path(which: str) -> Path:
    folder = here().folder
    return folder / CONFIG if which == "settings" else Path(rules_editor().path(folder))


def _saved(which: str) -> str:
    path = _path(which)
    return with_line_feeds(read_text(path)) if path.exists() else ""


def _version(which: str) -> str:
    return hashlib.sha256(_saved(which).encode()).hexdigest()


def _check(which: str, text: str) -> Checked:
    if which != "settings":
        checked: Checked = rules_editor().check(here().folder, text)
        return checked
    try:
        read_config(_path(which), text)
    except WrongFile as wrong:
        is_this_file = str(_path(which)) in str(wrong)
        return Checked(wrong.found if is_this_file else [(0, str(wrong))])
    except Refusal as refusal:
        return Checked([(0, str(refusal))])
    return Checked([])


@view.get("/settings/text")
def settings_text() -> str:
    text, version = _saved("settings"), _version("settings")
    return show("settings", "editor", file=CONFIG, text=text, version=version, start=None)


@view.get("/rules")
def rules() -> str:
    starts, path = rules_editor().starts(), _path("rules")
    start = next((each for each in starts if each.key == request.args.get("start")), None)
    if not (start or path.exists()):
        return show("rules", "starts", starts=starts)
    return show(
        "rules",
        file=path.name,
        text=start.text if start else _saved("rules"),
        version=_version("rules"),
        start=start,
        starts=starts,
    )


def _given() -> tuple[str, str]:
    return str(body().get("which")), str(body().get("text", ""))


def _answer(which: str, checked: Checked) -> dict[str, object]:
    diagram = Markup(checked.svg)  # the diagram escapes the master's words itself
    return {
        "html": render_template("checked.html", checked=checked, diagram=diagram, _=language._),
        "mistakes": [line for line, _text in checked.mistakes],
        "warnings": [line for line, _text in checked.warnings],
        "version": _version(which),
    }


@view.post("/api/editor/check")
def check() -> dict[str, object]:
    which, text = _given()
    return _answer(which, _check(which, text))


@view.post("/api/editor/save")
def save() -> dict[str, object]:
    """Only a sound text is saved, and only over the version that the master has seen."""
    which, text = _given()
    with here().editing:
        checked, path = _check(which, text), _path(which)
        saved = not checked.mistakes and body().get("version") == _version(which)
        if saved:
            if body().get("keep") and path.exists():
                keep_copy(path)
            save_text(path, text)
        return _answer(which, checked) | {"saved": saved}


@view.post("/api/editor/remove")
def remove() -> dict[str, str]:
    with here().editing:
        if here().game().rules in rulesets.choices():
            raise Refusal(_("This game has no other rules, so these cannot be taken out."))
        put_aside(_path("rules"))
    return {"go": "/rules"}


@view.post("/api/editor/play")
def play() -> dict[str, str]:
    game = here().game()
    for trying in rulesets.parts(game.rules, "trying"):
        answers = trying.play(game, None, str(body().get("timeline", "")), None)
        return {"said": "\n".join(said for _entry, said in answers)}
    raise Refusal(_("Save the rules first."))
