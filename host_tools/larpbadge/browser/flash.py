"""What a browser badge finds on its flash. Nothing here can open or imitate a real badge."""

import copy
import json
import time
from pathlib import Path

from badge.field.master import satchel
from badge.store import records
from larpbadge.boards import Board, load_board
from larpbadge.build import firmware
from larpbadge.field import cargo
from larpbadge.game.folder import Game
from larpbadge.record import loads
from larpbadge.record.reading import Reading

Files = dict[str, bytes]  # by their path

BOARD = "t-display"
FIRST_CODE = 1
_GAME = "/game1/"
_OWN_MODULES = Path(__file__).parent / "onchip"
_STAND_INS = Path(__file__).parents[1] / "virtual" / "onchip"
_SHARED = ("console", "machine", "radio", "remote", "system", "time")


def profile() -> Board:
    return load_board(BOARD)


def system() -> Files:
    """The firmware as a check-in installs it, and the stand-ins for the hardware."""
    built = firmware.build()
    files = {f"/fw1/{name}": data for name, data in built.files.items()}
    files["/fw1/build"] = json.dumps(built.record).encode()
    files["/board.json"] = json.dumps(profile()).encode()
    stand_ins = [_STAND_INS / f"board_{name}.py" for name in _SHARED]
    for source in [*stand_ins, *sorted(_OWN_MODULES.glob("*.py"))]:
        files[f"/lib/{source.name}"] = source.read_bytes()
    return files


def without_keys(game: Game, radio: bool) -> Game:
    """The same game, less its quiet hours, under an id and a secret that anybody may know."""
    public = copy.copy(game)
    public.id, public.secret = "0" * len(game.id), bytes(len(game.secret))
    public.settings = game.settings | {"radio": radio and game.settings["radio"]}
    # Its time of day is when the page was made: a page made at night would be paused for good.
    public.settings.pop("quiet", None)
    return public


def checked_in(parcel: loads.Parcel) -> Files:
    saved = loads.written("checkin", None, parcel, FIRST_CODE)
    files = {_GAME + name: data for name, data in saved.items()}
    return files | {"/chip-id": b"\xa4" + parcel.load["number"].to_bytes(5)}


def satchel_for(game: Game, players: list[tuple[loads.Parcel, Files]]) -> Files:
    """What the desk would pack into a master's badge, just after it checked these in."""
    now = int(time.time())
    known: list[tuple[int, Reading, loads.Parcel | None]] = []
    for parcel, flash in players:
        read = Reading({path.removeprefix(_GAME): data for path, data in flash.items()}, now)
        known.append((parcel.load["number"], read, parcel))
    files, _by_cable = cargo.satchel_files(game, known)
    # A page starts as from a power cut, which the badge counts as its next boot.
    files["issue"] = records.seal({"made": now, "zero": now, "boot": 1})
    return {f"{_GAME}{satchel.FOLDER}/{name}": data for name, data in files.items()}
