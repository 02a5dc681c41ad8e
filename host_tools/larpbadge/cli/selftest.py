"""larpbadge selftest: check a badge's hardware, and print a report for a bug report."""

import argparse
import json
import sys

from larpbadge.gate import console
from larpbadge.language import _
from larpbadge.usb import install, ports, selftest


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", default="auto", metavar="PORT", help=console.port_help())
    console.add_board(parser)
    console.add_json(parser)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _text(report: selftest.Report) -> str:
    lines = [f"{name}: {value}" for name, value in (report.about | report.checks).items()]
    failed = ", ".join(report.failed)
    verdict = (
        _("Failed: {failed}.").format(failed=failed)
        if failed
        else _("Every check passed. Only you can tell whether the screen looked right.")
    )
    advice = _("Paste the lines between the rules into a bug report.")
    return "\n".join(["-" * 60, *lines, "-" * 60, verdict, advice])


def run(args: argparse.Namespace) -> int:
    port = ports.resolve(args.port)
    if args.board or args.oled:
        with console.progress_display() as for_port:
            install.prepare(port, board=args.board, oled=args.oled, progress=for_port(port))
    report = selftest.run(port, _say, lambda name, result: _say(f"  {name}: {result}"))
    if args.json:
        print(json.dumps({**report.about, "checks": report.checks, "failed": report.failed}))
    else:
        print(_text(report))
    return 1 if report.failed else 0
