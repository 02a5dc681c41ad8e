"""`larpbadge cases`: runs rule cases through the badge's own rules."""

import argparse
from pathlib import Path

from larpbadge.cases.run import INTERPRETERS, run_file
from larpbadge.language import _


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar=_("FILE"),
        help=_("one JSON case a line, with kind, given, settings and expect"),
    )
    parser.add_argument(
        "--on",
        choices=INTERPRETERS,
        default="cpython",
        help=_("the interpreter that runs the rules (default: cpython)"),
    )


def run(args: argparse.Namespace) -> int:
    count, faults = run_file(args.file, args.on)
    for number, fault in faults.items():
        print(_("line {number}: {fault}").format(number=number, fault=fault))
    print(f"{count - len(faults)} of {count} cases hold")  # scripts read this line: one language
    return 1 if faults else 0
