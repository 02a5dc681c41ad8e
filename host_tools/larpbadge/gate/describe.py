"""A read of a badge, in words."""

from larpbadge.gate import console
from larpbadge.gate.readback import Visit
from larpbadge.language import _
from larpbadge.record import part


def _who(found: Visit) -> str:
    reading = found.reading
    if reading.character:
        player = reading.character.get("player")
        return str(reading.character["name"]) + (f" ({player})" if player else "")
    if reading.master:
        return console.master_name()
    if reading.files:
        return _("the character cannot be read")
    return _("no character")


def _play(found: Visit) -> list[str]:
    reading = found.reading
    if reading.saved is None:
        return []
    state = _("State: ") + console.how_they_are(reading.state, reading.conditions)
    if reading.dies_in is not None:
        clock = "{}:{:02}".format(*divmod(reading.dies_in, 60))
        state += _("; dies in {clock} unless helped").format(clock=clock)
    parts = part.played(reading.saved.load["settings"]["rules"])
    return [state + ".", *(line for each in parts for line in each.lines(reading.saved))]


def _firmware(found: Visit) -> str:
    state = {
        "current": _("current"),
        "newer": _("newer than this tool"),
        "old": _("old; a check-in updates it"),
        "changed": _("changed; a check-in restores it"),
        "missing": _("none; a check-in installs it"),
    }[found.firmware]
    board = _(" Board: {board}.").format(board=found.board) if found.board else ""
    return _("Firmware: ") + f"{state}.{board}"


def _register(found: Visit) -> list[str]:
    holding, lines = found.holding, []
    if holding and not found.intact:
        name = holding.name or console.master_name()
        lines.append(
            _(
                "It was issued as {name}, and no longer holds that game. A check-in restores it."
            ).format(name=name)
        )
    elif holding and holding.status == "replaced":
        lines.append(
            _("This badge was replaced by another. Take it out of play with `larpbadge wipe`.")
        )
        if holding.stranded:
            lines.append(
                _(
                    "It holds play that the other lacks (events: {count}), which is now in the "
                    "report. To go on from this one, check it in with --keep."
                ).format(count=holding.stranded)
            )
    if found.backup and not found.intact:
        lines.append(
            _("What it holds is not one of this game's badges, and stays out of the report.")
        )
    if found.backup:
        lines.append(_("Saved: ") + str(found.backup))
    return lines


def _crashes(found: Visit) -> list[str]:
    crashes = [event for event in found.reading.journal if event["event"] == "crash"]
    if not crashes:
        return []
    last = crashes[-1]
    where = last.get("where")
    place = f" ({' < '.join(map(str, where))})" if isinstance(where, list) else ""
    text = _("Crashes: {count}. The last: {error}")
    return [text.format(count=len(crashes), error=f"{last.get('error')}{place}")]


def describe(found: Visit) -> str:
    reading, lines = found.reading, _play(found)
    if reading.files:
        title = _("Game: {title}. ").format(title=reading.title) if reading.title else ""
        lines.append(title + _("Events: ") + f"{len(reading.journal)}.")
    if reading.damage:
        lines.append(_("Damaged files: ") + ", ".join(reading.damage) + ".")
    return console.paragraph(
        f"{console.badge_name(found.number, found.chip_id)}: {_who(found)}",
        *lines,
        *_crashes(found),
        _firmware(found),
        *console.battery_lines(found.battery),
        *console.sign_lines(found.signs),
        *_register(found),
        *found.notes,
    )
