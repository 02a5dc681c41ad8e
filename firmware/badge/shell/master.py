"""The master's menu. It closes when the panel goes dark, and all done in it is on record."""

from micropython import const

from badge import details, menus, rulesets
from badge.body.events import change_body
from badge.body.rules import BodyRules
from badge.body.state import state
from badge.screen.view import View, hold, tap
from badge.screen.words import clock, say
from badge.session import Session
from badge.store.fresh import fresh_character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.screen.view import Option
    from badge.store.types import WoundOp

WORDS = "shell", "master"

MENU = "shell.master.menu"
STAYS_LIT = 6  # times as long as a result: three minutes, for a master who is talking
_BODY = const(10)
_CHARACTER = const(50)
_CLOSE = const(90)
_MINUTES = const((1, 2, 5, 10, 15, 30, 45, 60, 90))


def guarded(name: str, options: "list[Option]") -> View:
    """A screen inside the master's menu, which a player must not find open."""
    return View(name, options, secret=True, slow=STAYS_LIT)


def open_menu(session: Session) -> None:
    """For a master who has proved to be one. Back from the menu asks before it closes it."""
    session.jump("shell.master.leaving")
    session.go(MENU)


def leaving(session: Session) -> View:
    view = guarded("leaving", [tap("stay", MENU), tap("close", Session.home)])
    view.lines = [say("leaving")]
    return view


def _plays_wounds(session: Session) -> bool:
    return any(ruleset.wounds for ruleset in rulesets.played(session.settings["rules"]))


def _body_actions(session: Session) -> "list[Option]":
    worst = state(session.body)
    options = [tap("void", "shell.void.entry")]
    if worst in ("dead", "dying"):
        options.append(hold("revive", _change_body, "revive"))
    if worst != "dead":
        if _plays_wounds(session):
            options.append(hold("cure", _change_body, "heal"))
        options.append(hold("stop", _change_body, "stop"))
    if worst in ("light", "heavy", "coma", "dying"):
        options.append(tap("clock", "shell.master.clocks"))
    return options


def _grants(session: Session) -> "list[Option]":
    parts = menus.ask_all(session, lambda ruleset: ruleset.grants_menu(session))
    return [option for part in parts for option in part]


def _character_actions(session: Session) -> "list[Option]":
    options = [tap("grants", "shell.master.grants")] if _grants(session) else []
    if any(ruleset.refills for ruleset in details.played(session.settings["rules"])):
        options.append(hold("refill", _refill))
    if session.act:
        options.append(hold("drop", _drop_fight))
    if session.settings.get("quiet") and "quiet" in session.state:
        options.append(tap("time", "shell.time_of_day.hour"))
    if len(session.load["characters"]) > 1:
        options.append(hold("spare", _change_character))
    return options


def menu(session: Session) -> View:
    own = {
        _BODY: _body_actions(session),
        _CHARACTER: _character_actions(session),
        _CLOSE: [tap("close", Session.home)],
    }
    theirs = menus.ask_all(session, lambda ruleset: ruleset.master_menu(session))
    return guarded("master", menus.merge([own] + theirs))


def done(session: Session, voided: str = "", said: str = "") -> None:
    """Show that the master's action, which is the last event, is on record.

    What came of it is `said`, or else the character's state.
    """
    while len(session.stack) > 1 and session.route != MENU:
        session.back()
    session.focus = 0
    session.go("shell.master.recorded", session.state["n"], voided, said)


def recorded(session: Session, number: int, voided: str, said: str) -> View:
    view = guarded("recorded", [tap("more", Session.back), tap("close", Session.home)])
    view.lines = [said, say("recorded", number)]
    if not said and (_plays_wounds(session) or "dead" in session.body):
        view.head = say("@" + state(session.body))
    if voided:
        view.lines.insert(0, say("voided", voided))
    return view


def _change_body(session: Session, op: str, seconds: "int | None" = None) -> None:
    ops: "list[WoundOp]" = [[op, seconds]]
    if op == "heal" and "dying" in session.body:
        ops.insert(0, ["revive", None])  # healing alone does not stop that clock
    if op == "heal" and "ill" in session.body:
        ops.append(["recover", None])
    change_body(session, "master", ops, {"ask": None}, action=op, value=seconds)
    done(session)


def clocks(session: Session) -> View:
    times = [60 * minutes for minutes in _MINUTES]
    return guarded("clock", [hold(("text", clock(t)), _change_body, "clock", t) for t in times])


def grants(session: Session) -> View:
    return guarded("grants", _grants(session))


def grant(session: Session, what: str, value: object, skills: "dict[str, object]") -> None:
    """Lay `skills` over the character's. `what` and `value` say so for the record."""
    changes = {"grants": dict(session.state["grants"], **skills)}
    session.record("master", changes, action="grant", what=what, value=value)
    done(session)


def _drop_fight(session: Session) -> None:
    """The only way to be rid of a result that waits. What the fight has spent stays spent."""
    assert session.act
    facts = {"act": session.act["id"], "kind": session.act["kind"]}
    session.record("master", {"act": None}, action="drop", **facts)
    done(session)


def _refill(session: Session) -> None:
    changes: "dict[str, object]" = {}
    for ruleset in details.known(session.settings["rules"]):
        changes.update(ruleset.refill(session))
    session.record("master", changes, action="refill")
    done(session)


def _change_character(session: Session) -> None:
    """The character who leaves keeps their card and wounds, with the clocks paused."""
    now, settings = session.now, session.settings
    fresh: "dict[str, object]" = dict(fresh_character(settings["rules"]))
    leaving = {key: session.state.get(key, fresh[key]) for key in fresh}
    leaving["body"] = session.body_rules.apply(session.state["body"], now, "pause")
    leaving["undo"] = leaving["act"] = leaving["ask"] = None
    bench = session.state["bench"]
    coming = dict(fresh, **bench or {})
    who = 1 - session.state["who"]
    character = session.load["characters"][who]
    assert session.journal
    their_rules = rulesets.body_rules(
        BodyRules(settings), session.load, character, session.journal.folder
    )
    body = their_rules.apply(bench["body"] if bench else {}, now, "resume")
    if "quiet" in session.state and session.state["quiet"]["on"]:
        body = their_rules.apply(body, now, "pause", "quiet")
    coming["body"] = body
    for ruleset in details.known(settings["rules"]):
        ruleset.stow(leaving)
        ruleset.stow(coming)
    name = character["name"]
    session.record("master", dict(coming, who=who, bench=leaving), action="spare", value=name)
    done(session)
