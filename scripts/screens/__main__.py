"""Render every screen in both languages, on a colour and a mono panel."""

import argparse
import tempfile
from pathlib import Path

from larpbadge import bundle
from scripts.screens import pictures, record
from scripts.screens.scenes import parts, take_tour
from tests.play import words
from tests.play.stage import Stage

_PANELS = {"colour": "t-display", "mono": "c3-supermini"}


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.screens", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/screens"))
    parser.add_argument("--record", action="store_true", help="accept the screens as they are now")
    parser.add_argument("--only", choices=parts(), help="draw one file of scenes, and stop there")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        stage = Stage(Path(scratch))
        tours = {
            (kind, language): take_tour(stage, panel, language, args.only)
            for kind, panel in _PANELS.items()
            for language in words.LANGUAGES
        }
    for (kind, language), shots in tours.items():
        folder = args.folder / f"{kind}-{language}"
        folder.mkdir(parents=True, exist_ok=True)
        for name, shot in shots.items():
            pictures.save(shot.image, folder / f"{name.replace('/', '.')}.png")
        for number, sheet in enumerate(pictures.contact_sheets(shots), 1):
            sheet.save(args.folder / f"{kind}-{language}-{number}.png")
        print(f"{folder}: {len(shots)} pictures")
    if args.only:
        return
    colour = {language: tours["colour", language] for language in words.LANGUAGES}
    pictures.write_for_docs(colour, bundle.DOCS / "pictures")
    for language in words.LANGUAGES if args.record else ():
        record.write(language, tours["colour", language], tours["mono", language])
    missed = words.screens() - {shot.screen for shot in colour["en"].values()}
    if missed:
        raise SystemExit(f"The tour misses {', '.join(sorted(missed))}: add them to a scene.")


if __name__ == "__main__":
    main()
