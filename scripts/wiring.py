"""Draws the wiring of the home-made boards from their profiles: `python -m scripts.wiring`."""

from larpbadge import bundle
from larpbadge.boards import load_board

# How the switched battery reaches each board: the pin, and the part in between.
SUPPLIES = {"c3-supermini": ("5V", "1N5819"), "devkit-oled": ("3V3", "LDO 3.3 V")}

_INK, _PLUS, _SIGNAL, _PART = "#222", "#c62828", "#1459a6", "#fff7e0"
_LEFT, _RIGHT = 350, 520  # the board's edges


def _wire(path: str, colour: str = _INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="2"/>'


def _text(x: int, y: int, text: str, anchor: str = "middle", colour: str = _INK) -> str:
    return f'<text x="{x}" y="{y + 5}" text-anchor="{anchor}" fill="{colour}">{text}</text>'


def _box(x: int, y: int, width: int, height: int, label: str = "", fill: str = _PART) -> str:
    """Centred on x and y."""
    box = f'x="{x - width // 2}" y="{y - height // 2}" width="{width}" height="{height}"'
    return f'<rect {box} rx="4" fill="{fill}" stroke="{_INK}"/>' + _text(x, y, label)


def _dot(x: int, y: int) -> str:
    return f'<circle cx="{x}" cy="{y}" r="4" fill="{_INK}"/>'


def _ground(x: int, y: int) -> str:
    return _wire(f"M{x} {y}v12m-11 0h22m-18 5h14m-10 5h6")


def _pin(edge: int, y: int, label: str) -> str:
    x, anchor = (edge + 10, "start") if edge == _LEFT else (edge - 10, "end")
    return _dot(edge, y) + _text(x, y, label, anchor, "#fff")


def _button(y: int, name: str, pin: int) -> list[str]:
    return [
        _wire(f"M{_RIGHT} {y}H740", _SIGNAL),
        _wire(f"M570 {y}v-28h60", _SIGNAL) + _wire(f"M630 {y - 28}h50", _PLUS) + _dot(570, y),
        _box(620, y - 28, 56, 22, "10k") + _text(686, y - 28, "3V3", "start", _PLUS),
        _wire(f"M740 {y - 10}h40m-20 0v-10m-7 0h14M780 {y}h40") + _dot(740, y) + _dot(780, y),
        _text(790, y - 20, name.upper(), "start") + _ground(820, y),
        _pin(_RIGHT, y, f"GPIO {pin}"),
    ]


def picture(name: str) -> str:
    board = load_board(name)
    supply, between = SUPPLIES[name]
    parts = [
        '<rect width="880" height="540" fill="#fff"/>',
        _text(440, 24, board["name"]),
        _box(435, 290, _RIGHT - _LEFT, 470, fill="#27465e"),
        _box(770, 125, 150, 130) + _text(795, 115, "OLED") + _text(795, 137, "128×64"),
    ]
    panel = board["panel"]
    lines = [("3V3", "VCC", _PLUS), ("GND", "GND", _INK)]
    lines += [(f"GPIO {panel[line]}", line.upper(), _SIGNAL) for line in ("scl", "sda")]
    for row, (ours, theirs, colour) in enumerate(lines):
        y = 80 + 30 * row
        parts += [_wire(f"M{_RIGHT} {y}H695", colour), _pin(_RIGHT, y, ours)]
        parts += [_dot(695, y), _text(704, y, theirs, "start")]
    for row, button in enumerate("abc"):
        parts += _button(255 + 72 * row, button, board["buttons"][button])
    parts += [
        _wire(f"M{_RIGHT} 475H760", _SIGNAL) + _wire("M760 475h60") + _ground(820, 475),
        _box(620, 475, 56, 22, "100 Ω") + _box(750, 475, 80, 34, "piezo"),
        _pin(_RIGHT, 475, f"GPIO {board['buzzer']['pin']}"),
        # The cell, its charger, the switch, the supply and the divider.
        _wire("M60 400V290M60 220V110h50l34 -16M150 110H350", _PLUS) + _wire("M110 400V290"),
        _wire("M110 220v-65h40") + _ground(150, 155) + _dot(110, 110) + _dot(150, 110),
        _box(85, 255, 130, 70, "TP4056") + _box(85, 430, 130, 60, "Li-Po 3.7 V"),
        _text(56, 208, "OUT+", "end") + _text(114, 208, "OUT−", "start"),
        _text(56, 303, "B+", "end") + _text(114, 303, "B−", "start"),
        _text(128, 76, "ON / OFF") + _box(280, 110, 96, 30, between) + _pin(_LEFT, 110, supply),
        _wire("M280 125v8") + _ground(280, 133) if supply == "3V3" else _text(280, 80, "▷|"),
        _wire("M205 110V290", _PLUS) + _wire("M205 290V390") + _ground(205, 390) + _dot(205, 110),
        _wire("M205 290H350", _SIGNAL) + _dot(205, 290),
        _box(205, 240, 52, 44, "100k") + _box(205, 340, 52, 44, "100k"),
        _pin(_LEFT, 290, f"GPIO {board['battery']['adc']}"),
        _wire("M350 440h-50") + _ground(300, 440) + _pin(_LEFT, 440, "GND"),
    ]
    head = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 540"'
    return "\n".join([f'<svg {head} font-family="sans-serif" font-size="15">', *parts, "</svg>\n"])


if __name__ == "__main__":
    for board_name in SUPPLIES:
        target = bundle.DOCS / "pictures" / f"wiring-{board_name}.svg"
        target.write_text(picture(board_name), encoding="utf-8")
