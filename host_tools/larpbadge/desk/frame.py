"""What every view has around it: the steps, the language, and noticing a restart."""

from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote, unquote

from flask import Blueprint, abort, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue

from larpbadge import language
from larpbadge.desk import library
from larpbadge.desk.transfer import launch
from larpbadge.desk.wording import in_page_terms
from larpbadge.desk.workplace import NoGame, here
from larpbadge.language import N_, NP_
from larpbadge.loopback import body, explain

frame = Blueprint("frame", __name__, template_folder="templates")


@dataclass(frozen=True)
class Step:
    view: str
    title: str
    part: str = ""  # the heading above it, if it starts a part of the job


STEPS = (
    Step("cast", NP_("step", "Cast"), N_("At home")),
    Step("settings", NP_("step", "Settings")),
    Step("rules", NP_("step", "Own rules")),
    Step("odds", NP_("step", "Odds")),
    Step("try", NP_("step", "Try a badge")),
    Step("boards", NP_("step", "Boards")),
    Step("paper", NP_("step", "Paper")),
    Step("checkin", NP_("step", "Check-in"), N_("At the game")),
    Step("chronicle", NP_("step", "Chronicle")),
)


def can_wait() -> bool:
    """A slow view is first shown empty. The page then asks for it again, with this header."""
    return "X-Redraw" in request.headers


def show(view: str, template: str = "", **values: object) -> str:
    workplace = here()
    views = [step.view for step in STEPS]
    following = STEPS[views.index(view) + 1 :] if view in views else ()
    return render_template(
        f"{template or view}.html",
        view=view,
        steps=STEPS,
        next_step=next(iter(following), None),
        game_title=workplace.title if workplace.is_open else None,
        game_header=quote(str(workplace.folder)) if workplace.is_open else "",
        stamp=workplace.full_stamp() if workplace.is_open else "",
        token=current_app.config["TOKEN"],
        spoken=language.current(),
        languages={code: language.own_name(code) for code in language.LANGUAGES},
        _=language._,
        ngettext=language.ngettext,
        pgettext=language.pgettext,
        **values,
    )


@frame.before_app_request
def keep_to_the_tabs_game() -> None:
    """A tab names its game. After a restart that reopens it; it never acts on another."""
    named = unquote(request.headers.get("X-Game", ""))
    if request.method != "POST" or not named:
        return
    if not here().is_open:
        here().open(Path(named))
    elif here().folder != Path(named):
        abort(HTTPStatus.CONFLICT)


@frame.app_errorhandler(Exception)
def failed(error: Exception) -> ResponseReturnValue:
    message, status = explain(error)
    message = in_page_terms(message)
    is_view = request.method == "GET" and request.blueprint and status != HTTPStatus.FORBIDDEN
    if not is_view:
        return {"error": message}, status
    if isinstance(error, NoGame):
        return redirect("/games")
    view = request.path.strip("/")
    return show(view, "trouble", message=message), status


@frame.get("/")
def start() -> ResponseReturnValue:
    return checkin() if here().is_open else redirect("/games")


@frame.get("/checkin")
def checkin() -> str:
    here().start_work()
    return show("checkin")


@frame.post("/api/<name>")
def checkin_call(name: str) -> ResponseReturnValue:
    call = here().gate.calls.get(name) or abort(HTTPStatus.NOT_FOUND)
    return current_app.json.response(call(body()))


@frame.get("/token")
def token() -> ResponseReturnValue:
    """For a tab that outlived a restart. As with the pages, no other site can read this."""
    return {"token": current_app.config["TOKEN"]}


@frame.post("/api/pulse")
def pulse() -> ResponseReturnValue:
    return {"stamp": here().full_stamp() if here().is_open else ""}


@frame.post("/api/folder")
def open_folder() -> ResponseReturnValue:
    launch(here().folder)
    return {}


@frame.post("/api/language")
def choose_language() -> ResponseReturnValue:
    code = str(body().get("language"))
    language.use(code)
    if body().get("remember") and code in language.LANGUAGES:
        library.remember({"language": code})
    return current_app.json.response(None)
