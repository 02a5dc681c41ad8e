"""What a browser badge finds on its flash. Nothing here can open or imitate a real badge."""

import copy
import json
from pathlib import Path

from larpbadge.boards import Board, load_board
from larpbadge.build import firmware
from larpbadge.game.folder import Game
from larpbadge.record import loads

Files = dict[str, bytes]  # by their path

BOARD = "t-display"
FIRST_CODE = 1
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


def checked_in(parcel: loads.Parcel, number: int) -> Files:
    saved = loads.written("checkin", None, parcel, FIRST_CODE)
    files = {f"/game1/{name}": data for name, data in saved.items()}
    return files | {"/chip-id": b"\xa4" + number.to_bytes(5)}
