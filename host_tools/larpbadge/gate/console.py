"""What the desk's commands share: their options, their progress bars and their words."""

import argparse
import contextlib
import json
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import BarColumn, TextColumn
from rich.progress import Progress as Bars

from larpbadge.boards import OLEDS
from larpbadge.errors import Refusal
from larpbadge.game.options import duration_text
from larpbadge.language import _
from larpbadge.record.folder.notes import Note
from larpbadge.record.tamper import Sign
from larpbadge.usb import crowd, ports
from larpbadge.usb.device import Battery
from larpbadge.usb.progress import Progress, stage_name

T = TypeVar("T")

_LOW_BATTERY = 50  # percent; less may not last a weekend


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=Path, metavar="GAME", help=_("the game folder"))


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON, for scripts"))


def add_board(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="BOARD",
        help=_(
            "t-display, m5stickc-plus2, c3-supermini, devkit-oled or the game's own; by default "
            "the badge's, else game.toml's, else it is detected"
        ),
    )
    parser.add_argument("--oled", choices=OLEDS, help=_("the OLED's controller"))


def port_help() -> str:
    return _(
        "the badge's port: COM3, /dev/ttyUSB0 or anything else that mpremote accepts; needless if "
        "one badge is plugged in"
    )


def add_ports(parser: argparse.ArgumentParser, all_help: str) -> None:
    parser.add_argument("--port", action="append", default=[], metavar="PORT", help=port_help())
    parser.add_argument("--all", action="store_true", help=all_help)


def chosen_ports(args: argparse.Namespace, folder: Path | None, everything: bool) -> list[str]:
    named = [ports.resolve(port, folder) for port in args.port]
    found = ports.attached(named, folder) if everything else list(dict.fromkeys(named))
    return found or [ports.resolve("auto", folder)]


@contextlib.contextmanager
def progress_display() -> Iterator[Callable[[str], Progress]]:
    """Gives each port its callback: a bar on a terminal, otherwise a line for each stage."""
    columns = TextColumn("{task.description}", markup=False), BarColumn()
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    live = sys.stderr.isatty()
    bars = Bars(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty())

    ended = threading.Event()

    def for_port(port: str) -> Progress:
        task, seen = bars.add_task(port, total=1.0), set()

        def show(stage: str, fraction: float) -> None:
            if ended.is_set():  # by Ctrl-C: each worker stops here, and restarts its badge
                raise Refusal(_("Stopped."))
            label = f"{port}: {stage_name(stage)}"
            bars.update(task, description=label, completed=fraction)
            if not live and stage not in seen:
                seen.add(stage)
                sys.stderr.write(label + "...\n")

        return show

    with bars if live else contextlib.nullcontext():
        try:
            yield for_port
        finally:
            ended.set()


def on_each(
    args: argparse.Namespace,
    chosen: list[str],
    work: Callable[[str, Progress], T],
    as_json: Callable[[T], dict[str, Any]],
    as_text: Callable[[T], str],
) -> int:
    """Do the work on all the ports at once and print each result. Returns the exit status."""
    several = len(chosen) > 1 or args.all
    results: dict[str, dict[str, Any]] = {}
    with progress_display() as for_port:
        for port, result in crowd.each(chosen, lambda port: work(port, for_port(port))):
            if isinstance(result, Refusal):
                if not several:
                    raise result
                message = str(result).removeprefix(f"{port}: ")
                results[port] = {"port": port, "error": message}
                print(f"{port}: {message}", file=sys.stderr)
            else:
                results[port] = {"port": port, **as_json(result)}
                if not args.json:
                    print(f"{port}: " * several + as_text(result), flush=True)
    failed = sum("error" in result for result in results.values())
    if args.json:
        print(json.dumps([results[port] for port in chosen] if several else results[chosen[0]]))
    elif several:
        done, total = len(chosen) - failed, len(chosen)
        print(_("Done: {done} of {total}.").format(done=done, total=total))
    return 1 if failed else 0


def table(headers: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(headers, *rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in [headers, *rows])
    return "\n".join(lines)


def badge_name(number: int | None, chip_id: str) -> str:
    return _("Badge") + f" {number or chip_id}"


def master_name() -> str:
    return _("a master's badge")


def state_name(state: str | None) -> str:
    return {
        "unhurt": _("unhurt"),
        "concussed": _("concussed"),
        "light": _("lightly wounded"),
        "heavy": _("heavily wounded"),
        "coma": _("in a coma"),
        "dying": _("dying"),
        "dead": _("dead"),
    }.get(state or "", "")


def how_they_are(state: str | None, conditions: list[str]) -> str:
    """Someone who is down by a game's own rules is not called unhurt."""
    if state == "dead" or not conditions:
        return state_name(state)
    return ", ".join([state_name(state)] * (state != "unhurt") + conditions)


def when(unix: int | None) -> str:
    return time.strftime("%d.%m %H:%M", time.localtime(unix)) if unix else "-"


def in_minutes(seconds: int) -> str:
    return duration_text(max(round(seconds / 60), 1) * 60)


def paper_line(entry: Note) -> str:
    said = ": ".join(filter(None, [state_name(entry["state"]), entry["text"]]))
    return f"{when(entry['unix'])} {said}"


def battery_lines(battery: Battery | None) -> list[str]:
    if battery is None:
        return []
    volts = f"{battery.millivolts / 1000:.2f}"
    line = _("Battery: {percent}% ({volts} V).").format(percent=battery.percent, volts=volts)
    return [line + _(" Charge it.") * (battery.percent < _LOW_BATTERY)]


def sign_lines(signs: list[Sign]) -> list[str]:
    return [_("Sign of tampering: ") + f"{s.text()}." for s in signs]


def paragraph(first: str, *more: str) -> str:
    return "\n  ".join([first, *more])
