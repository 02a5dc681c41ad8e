"""larpbadge kit: a folder that installs offline."""

import argparse
import sys
from functools import partial
from pathlib import Path

from larpbadge.kit.build import build
from larpbadge.kit.targets import PLATFORMS, PYTHONS, THIS_PYTHON, Target
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help=_("the folder to make"))
    parser.add_argument(
        "--platform",
        choices=PLATFORMS,
        default="windows",
        help=_("the computer that will install it (default: windows)"),
    )
    parser.add_argument(
        "--python",
        action="append",
        choices=sorted({*PYTHONS, THIS_PYTHON}),
        help=_("a Python to serve; may be repeated (default: all, or for `this` the running one)"),
    )
    parser.add_argument(
        "--image",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help=_("a MicroPython image to pack instead of downloading; once for each chip"),
    )


def run(args: argparse.Namespace) -> None:
    pythons = args.python or ([THIS_PYTHON] if args.platform == "this" else PYTHONS)
    targets = [Target(args.platform, python) for python in sorted(set(pythons))]
    warnings = build(args.folder, targets, args.image, partial(print, flush=True))
    print(
        _("The kit is in {folder}. Read its README.en.txt while you have the internet.").format(
            folder=args.folder
        ),
        flush=True,
    )
    for warning in warnings:
        print(_("WARNING:"), warning, file=sys.stderr)
