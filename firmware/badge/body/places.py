"""Where the wounds are, in words."""

from badge.screen.view import View, tap
from badge.screen.words import count, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.body.types import Body
    from badge.session import Session

WORDS = "body", "hurt"


def _named(places: "list[str]") -> str:
    """Both legs or both arms take one word."""
    names = []
    for place in places:
        limb = place.split("_")[-1]
        both = "left_" + limb in places and "right_" + limb in places
        name = say("short_" + (limb + "s" if both else place or "unplaced"))
        if name not in names:
            names.append(name)
    return ", ".join(names)


def listed(body: "Body") -> "list[str]":
    """A line for the heavy wounds and one for the light."""
    lines = []
    if body.get("heavy"):
        lines.append(say("at_heavy", _named(body["heavy"])))
    if body.get("light"):
        lines.append(say("at_light", _named(body["light"])))
    return lines


def show(session: "Session") -> View:
    """The wounds, then on a second page what else ails the character."""
    body = session.body
    flags = [say("@" + flag) for flag in ("coma", "concussed", "stunned", "bound") if flag in body]
    if "ill" in body:
        flags.append(say("ill"))
    if body.get("scratches"):
        flags.append(count("scratches", body["scratches"]))
    pages = [lines for lines in (listed(body), [". ".join(flags)]) if any(lines)]
    pages = pages or [[say("@unhurt")]]
    options = [tap("help", "body.menu.aid_menu")] * len(pages)
    lines = pages[session.focus % len(pages)]
    return View("places", options, lines=lines, follows=True, slow=True)
