"""Screens as pictures: contact sheets to look through, and those that the docs use."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from scripts.screens.tour import Shot

_ACROSS, _DOWN, _GAP, _CAPTION = 6, 7, 12, 14
_GUIDE = {
    "menu": "home/menu-named",
    "cell": "house/result-heavy",
    "told": "house/told",
    "throw": "duel/throw",
    "sheet": "duel/turn-half-way",
    "wound": "hurt/light-counting",
    "pocket": "hurt/pocket-dead",
    "pause": "hurt/paused-unhurt",
    "counters": "own/first",
    "condition": "own/first-down",
}
_STRIP = (
    ("en", "home/menu-named"),
    ("en", "house/result-heavy"),
    ("en", "duel/throw"),
    ("en", "duel/turn-half-way"),
    ("ru", "house/row-opened"),
    ("ru", "line/total-modified"),
    ("ru", "duel/lost"),
    ("ru", "hurt/light-counting"),
)


def save(image: Image.Image, path: Path) -> None:
    image.quantize(64, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def _enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def contact_sheets(shots: dict[str, Shot]) -> list[Image.Image]:
    names, sheets, font = sorted(shots), [], ImageFont.load_default(11)
    for first in range(0, len(names), _ACROSS * _DOWN):
        page = names[first : first + _ACROSS * _DOWN]
        images = [_enlarged(shots[name].image, 256 // shots[name].image.width) for name in page]
        across, down = images[0].width + _GAP, images[0].height + _GAP + _CAPTION
        size = _ACROSS * across + _GAP, -(-len(page) // _ACROSS) * down + _GAP
        sheet = Image.new("RGB", size, "#c8ccd4")
        for place, (name, image) in enumerate(zip(page, images, strict=True)):
            x, y = _GAP + place % _ACROSS * across, _GAP + place // _ACROSS * down
            ImageDraw.Draw(sheet).text((x, y), name, "black", font)
            sheet.paste(image, (x, y + _CAPTION))
        sheets.append(sheet)
    return sheets


def _strip(screens: Sequence[Image.Image]) -> Image.Image:
    """Two rows of screens, each in a dark case, on nothing."""
    bezel, gap, columns = 20, 24, len(screens) // 2
    screens = [_enlarged(screen, 2) for screen in screens]
    width, height = screens[0].width + 2 * bezel, screens[0].height + 2 * bezel
    strip = Image.new("RGBA", (columns * (width + gap) - gap, 2 * height + gap))
    for place, screen in enumerate(screens):
        x, y = place % columns * (width + gap), place // columns * (height + gap)
        box = x, y, x + width - 1, y + height - 1
        ImageDraw.Draw(strip).rounded_rectangle(box, 24, "#15171c", "#4a5060", 3)
        strip.paste(screen, (x + bezel, y + bezel))
    return strip


def write_for_docs(colour: dict[str, dict[str, Shot]], folder: Path) -> None:
    """`colour` holds each language's tour of the colour panel."""
    for language, shots in colour.items():
        for name, shot in _GUIDE.items():
            save(shots[shot].image, folder / f"{name}.{language}.png")
    strip = _strip([colour[language][name].image for language, name in _STRIP])
    save(strip, folder / "screens.png")
