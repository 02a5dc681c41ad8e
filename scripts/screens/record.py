"""The tour as text, kept with the tests so that a changed screen is noticed and shows in a diff."""

import re
from binascii import crc32
from pathlib import Path

from larpbadge.virtual.reading import PLAIN, TEXT, Op
from scripts.screens.tour import Shot

FOLDER = Path(__file__).parents[2] / "tests" / "screens" / "record"
# Times depend on how long the presses took.
_TIME = re.compile(r"\d+:\d\d|\d+ (?:s|с)\b")


def path(language: str) -> Path:
    return FOLDER / f"{language}.txt"


def _under_the_bar(shot: Shot) -> list[Op]:
    return [op for op in shot.look.ops if op[2] > shot.look.ops[0][4]]


def _said(shot: Shot) -> str:
    texts = [op[8] for op in _under_the_bar(shot) if op[0] == TEXT and op[9] == PLAIN]
    body = _TIME.sub("<time>", " ".join(" ".join(texts).split()))
    return f"{shot.look.title} | {body} | {' / '.join(dict.fromkeys(shot.options))}"


def _drawn(shot: Shot) -> str:
    """A checksum of where everything under the title bar is, in what colour and font."""
    ops = [op[:8] if op[0] == TEXT else tuple(op) for op in _under_the_bar(shot)]
    return f"{crc32(repr(ops).encode()) & 0xFFFF:04x}"


def lines(shots: dict[str, Shot]) -> dict[str, tuple[str, str]]:
    return {name: (_drawn(shot), _said(shot)) for name, shot in shots.items() if shot.steady}


def write(language: str, colour: dict[str, Shot], mono: dict[str, Shot]) -> None:
    """A line for each screen: its name, its checksums in colour and in mono, and its words."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    small = lines(mono)
    text = "".join(
        f"{name} {drawn} {small[name][0]} {said}\n"
        for name, (drawn, said) in sorted(lines(colour).items())
    )
    path(language).write_text(text, encoding="utf-8")


def differences(language: str, shots: dict[str, Shot]) -> list[str]:
    """The words are compared in colour alone: a narrower panel may shorten them."""
    colour = next(iter(shots.values())).image.width > 128
    kept = {}
    for line in path(language).read_text(encoding="utf-8").splitlines():
        name, large, small, said = line.split(" ", 3)
        kept[name] = (large, said) if colour else (small,)
    now = {name: line[: 1 + colour] for name, line in lines(shots).items()}
    return [
        f"{name}: was {kept.get(name)}, is {now.get(name)}"
        for name in sorted(kept.keys() | now.keys())
        if kept.get(name) != now.get(name)
    ]
