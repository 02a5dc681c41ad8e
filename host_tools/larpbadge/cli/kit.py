"""larpbadge kit: a folder that installs offline."""

import argparse
import sys
from functools import partial
from pathlib import Path

from larpbadge.kit.build import build
from larpbadge.kit.targets import PLATFORMS, PYTHONS, THIS_PYTHON, Target
from larpbadge.language import tr


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help=tr("the folder to make", "какую папку создать"))
    parser.add_argument(
        "--platform",
        choices=PLATFORMS,
        default="windows",
        help=tr(
            "the computer that will install it (default: windows)",
            "на каком компьютере её будут устанавливать (по умолчанию windows)",
        ),
    )
    parser.add_argument(
        "--python",
        action="append",
        choices=sorted({*PYTHONS, THIS_PYTHON}),
        help=tr(
            "a Python to serve; may be repeated (default: all, or for `this` the running one)",
            "версия Python, можно несколько раз (по умолчанию все, а для this — текущая)",
        ),
    )
    parser.add_argument(
        "--image",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help=tr(
            "a MicroPython image to pack instead of downloading; once for each chip",
            "готовый образ MicroPython вместо скачивания; по одному на чип",
        ),
    )


def run(args: argparse.Namespace) -> None:
    pythons = args.python or ([THIS_PYTHON] if args.platform == "this" else PYTHONS)
    targets = [Target(args.platform, python) for python in sorted(set(pythons))]
    warnings = build(args.folder, targets, args.image, partial(print, flush=True))
    print(
        tr(
            f"The kit is in {args.folder}. Read its README.en.txt while you have the internet.",
            f"Комплект собран в {args.folder}. Прочитайте README.ru.txt в нём, пока есть интернет.",
        ),
        flush=True,
    )
    for warning in warnings:
        print(tr("WARNING:", "ВНИМАНИЕ:"), warning, file=sys.stderr)
