"""`larpbadge cases`: runs rule cases through the badge's own rules."""

import argparse
from pathlib import Path

from larpbadge.cases.run import INTERPRETERS, run_file
from larpbadge.language import tr


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar=tr("FILE", "ФАЙЛ"),
        help=tr(
            "one JSON case a line, with kind, given, settings and expect",
            "по примеру в JSON на строку: kind, given, settings и expect",
        ),
    )
    parser.add_argument(
        "--on",
        choices=INTERPRETERS,
        default="cpython",
        help=tr(
            "the interpreter that runs the rules (default: cpython)",
            "на каком интерпретаторе выполнять правила (по умолчанию cpython)",
        ),
    )


def run(args: argparse.Namespace) -> int:
    count, faults = run_file(args.file, args.on)
    for number, fault in faults.items():
        print(tr(f"line {number}: {fault}", f"строка {number}: {fault}"))
    print(f"{count - len(faults)} of {count} cases hold")  # scripts read this line: one language
    return 1 if faults else 0
