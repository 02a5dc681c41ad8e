"""One life of MicroPython, from a reset to the next: mounts the flash and runs what it is given."""

import io

# A chip's heap is 56,000 bytes, then as much again, then what is left, in separate areas. Two
# fences split ours likewise: the same objects are larger here, and the stand-ins come first.
_parts = [io.BytesIO(size) for size in (52_700 + 76_700, 600, 76_700, 600)]
_parts[0].close()
_parts[2].close()

# ruff: noqa: E402
import os
import sys

import board_flash
import board_link as link
import board_meter
import board_names
import board_system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DAMAGED = "The filesystem appears to be corrupted."


def _shown() -> "list[Any] | None":
    """The firmware's display list, read from its RAM as a debugger would."""
    shown = getattr(sys.modules.get("badge.screen.shown"), "ops", None)
    shown = shown or getattr(sys.modules.get("badge.screen.paint"), "shown", None)  # version 1.0
    return shown and [op if op[0] == 0 else link.pack(op) for op in shown]


def _evaluate(source: str) -> object:
    scope: "dict[str, Any]" = {}
    exec(source, scope)
    return link.pack(scope.get("result"))


def _run(job: str, scope: "dict[str, Any]") -> None:
    if job == "raw":
        exec(link.ask("source"), scope)
    elif job in ("single", "exec"):
        exec(compile(link.call("source"), "<stdin>", job), scope)
    elif job == "damaged":
        while True:
            print(_DAMAGED)
            link.sleep_ms(3000)
    else:
        try:
            os.stat(job)
        except OSError:
            return
        execfile(job, scope)  # noqa: F821


def main(scope: "dict[str, Any]") -> None:
    chip, machine, link.tracking, counting = link.ask("hello")
    link.probes.update(shown=_shown, heap=link.live_heap, evaluate=_evaluate)
    if counting:
        board_meter.install()
    board_system.install(chip, machine)
    job = None if board_flash.mount() else "damaged"
    board_names.start_afresh()
    link.own_heap = link.live_heap()
    link.peak = 0
    outcome = ("start", "")
    while True:
        job = job or link.ask("job", outcome)
        try:
            if counting:
                board_meter.start_job()
            _run(job, scope)
            outcome = ("done", "")
        except SystemExit:
            outcome = ("exit", "")
        except BaseException as error:
            if isinstance(error, MemoryError):
                link.reserve.clear()
            kind = "interrupted" if isinstance(error, KeyboardInterrupt) else "failed"
            outcome = (kind, board_system.traceback(error))
        if counting:
            board_meter.enter()
        job = None
