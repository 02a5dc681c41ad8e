"""Where the wounds are, in words."""

from badge.screen.view import View, tap
from badge.screen.words import count, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from badge.session import Session


WORDS = "body", "hurt"


def listed(body: "dict[str, Any]") -> "list[str]":
    """A line for the heavy wounds and one for the light. Both legs or arms take one word."""
    lines = []
    for kind in ("heavy", "light"):
        hit, names = body.get(kind, ()), []
        for place in hit:
            limb = place.split("_")[-1]
            both = "left_" + limb in hit and "right_" + limb in hit
            name = say("short_" + (limb + "s" if both else place or "torso"))
            if name not in names:
                names.append(name)
        if names:
            lines.append(say("at_" + kind, ", ".join(names)))
    return lines


def show(session: "Session") -> View:
    body = session.body
    flags = [say("@" + flag) for flag in ("coma", "concussed", "stunned", "bound") if flag in body]
    if body.get("scratches"):
        flags.append(count("scratches", body["scratches"]))
    pages = [lines for lines in (listed(body), [". ".join(flags)]) if any(lines)]
    pages = pages or [[say("@unhurt")]]
    options = [tap("help", "body.wound.help")] * len(pages)
    lines = pages[session.focus % len(pages)]
    return View("places", options, lines=lines, follows=True, slow=True)
