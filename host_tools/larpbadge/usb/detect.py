"""Which board a chip sits on."""

from larpbadge.boards import Board, board_names, load_board
from larpbadge.errors import Refusal
from larpbadge.game.folder import Game
from larpbadge.language import _
from larpbadge.usb import ports
from larpbadge.usb.device import Device


def choose_board(device: Device, game: Game | None, board: str | None, oled: str | None) -> Board:
    """The one asked for, else the badge's own, else the game's, else the one that answers."""
    folder = game.path if game else None
    oled = oled or (game.oled if game else None)
    own = device.board
    if own and board in (None, own["id"]):
        if own["id"] not in board_names(folder) and board is None:
            return own  # from the boards of another game
        board = own["id"]
        if own["panel"].get("controller") in ("ssd1306", "sh1106"):
            oled = oled or own["panel"]["controller"]
    profile = load_board(board or (game and game.board) or _detect(device, game), folder, oled)
    if profile["chip"] != device.chip:
        name, wanted, found = profile["id"], profile["chip"].upper(), device.chip.upper()
        raise Refusal(
            _(
                "{port}: the board {name} has an {wanted} chip, and this one is an {found}. Name "
                "the right board with --board."
            ).format(port=device.port, name=name, wanted=wanted, found=found)
        )
    return profile


def _signature(board: Board) -> set[tuple[int, int, int, int]]:
    parts = (board["panel"], board.get("clock", {}))
    return {(p["i2c"], p["sda"], p["scl"], p["address"]) for p in parts if "address" in p}


def _detect(device: Device, game: Game | None) -> str:
    """The profile with the most I2C parts, all of which answer. An SPI panel cannot be asked."""
    known = ports.profiles(game.path if game else None)
    fitting = {board["id"]: _signature(board) for board in known if board["chip"] == device.chip}
    best = list(fitting)
    if len(fitting) > 1:
        buses = sorted({part[:3] for parts in fitting.values() for part in parts})
        heard = {(*bus, address) for bus in buses for address in device.probe("scan", *bus)}
        whole = {name: len(parts) for name, parts in fitting.items() if parts <= heard}
        best = [name for name in whole if whole[name] == max(whole.values())]
    if len(best) != 1:
        names = ", ".join(best or fitting or (board["id"] for board in known))
        raise Refusal(
            _(
                "{port}: cannot tell which board this {chip} is. Name it with --board, or as "
                "`board` in game.toml: {names}."
            ).format(port=device.port, chip=device.chip.upper(), names=names)
        )
    return str(best[0])
