"""Every kind of aid in this game: that for wounds, and whatever its rule sets add.

Each comes with the route of its module, which `types.Aid` describes. With the radio on there is
room for only one of those at a time.
"""

from badge.modules import call, unload_rulesets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.session import Session

    Kinds = list[tuple[str, str, str]]  # the key, the label and the module of each


def modules(session: "Session") -> "list[str]":
    from badge import rulesets

    played = rulesets.played(session.settings["rules"])
    found = ["field.doctor.wounds"] if any(ruleset.wounds for ruleset in played) else []
    found += [ruleset.aid for ruleset in played if ruleset.aid]
    unload_rulesets()
    return found


def to_give(session: "Session") -> "Kinds":
    found = modules(session) if session.may_fight else []
    roles = [role for module in found for role in call(module + ".roles", session)]
    return [
        (key, label, module)
        for module in found
        for key, label in call(module + ".can_give", session, roles)
    ]


def to_take(session: "Session") -> "Kinds":
    return [
        (key, label, module)
        for module in modules(session)
        for key, label in call(module + ".can_take", session)
    ]
