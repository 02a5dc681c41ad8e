"""The CPU time of the check-in page's poll and of `larpbadge report`, once all have played."""

import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

from badge.body import wounds
from badge.body.state import state as worst_state
from badge.store.opening import open_journal
from larpbadge.desk.checkin.gate import Gate
from larpbadge.game.folder import Game, open_game
from larpbadge.gate.checkin import announce
from larpbadge.gate.decide import Decision
from larpbadge.record import register
from larpbadge.record.folder.reads import Label
from larpbadge.record.reading import Reading, local_copy
from larpbadge.usb import ports
from larpbadge.usb.wire import Files
from scripts.bench.odds import children_seconds, larpbadge, make_game

FIGHTS, DUELS = 20, 2  # for each character
_TURNS, _THROWS = 8, 2  # of a duel, and in each turn
_POLLS = 20


def _events(luck: Random) -> Iterator[list[dict[str, Any]]]:
    """Each list is one fight, or one event outside a fight."""
    for fight in range(FIGHTS):
        value, hurt = luck.randrange(5), fight % 4 == 0
        harm = {"ops": [["light", "left_arm"]]} if hurt else {}
        yield [
            {"event": "reveal", "side": "armed", "cell": fight, "value": value},
            {"event": "fight", "mode": "single", "dealt": value, "told": 2 * hurt, **harm},
        ]
        if hurt:
            yield [{"event": "help", "ops": [["heal", None]]}]
    for _duel in range(DUELS):
        steps: list[dict[str, Any]] = [{"event": "duel_start", "terms": "classic", "first": True}]
        for _turn in range(_TURNS):
            steps += [{"event": "throw", "dice": luck.choices(range(1, 7), k=5)}] * _THROWS
            steps.append({"event": "row", "row": "pair", "points": luck.randrange(25)})
        sheet = luck.choices(range(40), k=_TURNS)
        ending = {"terms": "classic", "result": "won", "sheet": sheet, "total": sum(sheet)}
        yield [*steps, {"event": "duel", **ending}]


def played(files: Files, luck: Random) -> Files:
    with local_copy(files) as folder:
        journal = open_journal(str(folder))
        state = journal.state
        for events in _events(luck):
            act = {"act": state["n"] + 1} if events[1:] else {}
            for step in events:
                event: Any = {
                    **step,
                    **act,
                    "t": state["t"] + luck.randrange(600),
                    "who": 0,
                    "boot": 0,
                }
                for op, detail in step.get("ops", ()):
                    settings = state["load"]["settings"]
                    body = wounds.apply(state["body"], event["t"], op, detail, settings)
                    event |= {"state": worst_state(body), "set": {"body": body}}
                journal.append(event)
        return {path.name: path.read_bytes() for path in folder.iterdir()}


def issue_all(game: Game) -> None:
    cast, luck = game.cast(), Random(1)
    with register.changing(game) as ledger:
        issued = {
            f"{number:012x}": announce(ledger, cast, f"{number:012x}", Decision("checkin", [row]))
            for number, row in enumerate(cast.characters)
        }
        for chip_id, files in issued.items():
            reading, at = Reading(played(files, luck), int(time.time())), ledger.stamp()
            start = reading.start or ""
            label = Label(chip=chip_id, start=start, at=at, turn=0, board=None, by=None, cast=[])
            ledger.save(reading, label, ())
            ledger.note("seen", chip=chip_id, start=start)


def poll_seconds(folder: Path) -> float:
    """One answer to the page, as JSON, when nothing has changed since the last."""
    with mock.patch.object(ports, "attached", return_value=[]):
        gate = Gate(folder)
        gate.close()
    gate.calls["state"]({})
    began = time.process_time()
    for _poll in range(_POLLS):
        json.dumps(gate.calls["state"]({}))
    return (time.process_time() - began) / _POLLS


def measure(characters: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "game")
        make_game(folder, characters)
        issue_all(open_game(folder))
        before = children_seconds()
        told = json.loads(larpbadge("report", folder, "--json"))
        report = children_seconds() - before
        if [each["fights"] for each in told["characters"]] != [FIGHTS + DUELS] * characters:
            raise RuntimeError("the report lacks some of the fights")
        return {"poll": poll_seconds(folder), "report": report}
