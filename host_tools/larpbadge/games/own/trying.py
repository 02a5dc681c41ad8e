"""What `larpbadge try` prints for own rules."""

import random
from typing import cast

from badge.body.state import state
from badge.games.own.types import OwnCharacter
from badge.screen.words import clock
from badge.store.types import Settings
from larpbadge.game.cast import Character
from larpbadge.game.folder import Game
from larpbadge.games.own.folder import Folder
from larpbadge.games.own.rules import Rules
from larpbadge.games.own.timeline import Entry, Trial, on_the_host, read_timeline
from larpbadge.language import _


def play(
    game: Game, character: Character | None, text: str, seed: int | None
) -> list[tuple[dict[str, object], str]]:
    """For each line of the timeline, its answer as JSON and in words."""
    part = game.part(Folder)
    lines = read_timeline(text, part.rules, has_wounds=bool(part.beside))
    who = cast(OwnCharacter, character or {"name": "", "player": ""})
    rules = on_the_host(part.rules, who, cast(Settings, game.settings))
    trial = Trial(rules, random.Random(seed))
    width = max((len(line.text) for line in lines), default=0)
    answers = []
    for line, entry in zip(lines, trial.play(lines), strict=True):
        wounds = {"state": state(trial.body)} if part.beside else {}
        said = _in_words(part.rules, entry, wounds.get("state", "unhurt"))
        answers.append(({**entry, **wounds}, f"{line.text:{width}}  {said}"))
    return answers


def _in_words(rules: Rules, entry: Entry, wound: str) -> str:
    from larpbadge.printing.words import STATES, term

    counts = entry["counters"]
    parts = [
        ", ".join(f"{each['label']} {counts[each['name']]}" for each in rules.counters.values())
    ]
    for condition in rules.conditions.values():
        name = condition["name"]
        if name in entry["conditions"] or (condition["key"] == "dead" and entry["dead"]):
            left = f" ({clock(entry['timers'][name])})" if name in entry["timers"] else ""
            parts.append((condition["label"] or _("Dead")) + left)
    if wound not in ("unhurt", "dead"):
        parts.append(term(STATES, wound))
    parts[:0] = [_("NOT OFFERED")] if entry["refused"] else entry["drawn"]
    return " | ".join(filter(None, parts))
