"""Reads a file of cases and gets their answers from one of the two interpreters."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from larpbadge import bundle
from larpbadge.cases import form
from larpbadge.errors import Refusal
from larpbadge.files import read_file
from larpbadge.language import _

INTERPRETERS = ("cpython", "micropython")

_RUNNER = Path(__file__).parent / "onchip" / "runner.py"


def answers(cases: Sequence[dict[str, Any]], on: str) -> list[Any]:
    """What the rules say to each case."""
    if on == "micropython":
        from larpbadge.virtual.interpreter import micropython

        program = str(micropython())
    else:
        program = sys.executable
    firmware = str(bundle.FIRMWARE.parent)
    search = {"MICROPYPATH" if on == "micropython" else "PYTHONPATH": firmware}
    questions = [{key: case[key] for key in ("kind", "given", "settings")} for case in cases]
    done = subprocess.run(
        [program, str(_RUNNER)],
        input="".join(json.dumps(case, ensure_ascii=False) + "\n" for case in questions),
        env=os.environ | search | {"PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise RuntimeError(f"the rules failed on {on}: {done.stderr.strip()}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def _lines(path: Path) -> dict[int, str]:
    try:
        text = read_file(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal(
            _("{path} is not UTF-8 text. Save it as UTF-8, one case a line.").format(path=path)
        ) from error
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    if not lines:
        raise Refusal(
            _("{path} holds no cases. Write one a line: kind, given, settings and expect.").format(
                path=path
            )
        )
    return lines


def _shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def run_file(path: Path, on: str) -> tuple[int, dict[int, str]]:
    """How many cases there are, and by line number what is wrong with each that does not hold."""
    lines = _lines(path)
    cases, faults = {}, {}
    for number, line in lines.items():
        try:
            cases[number] = form.parse(line)
        except Refusal as refusal:
            faults[number] = str(refusal)
    said = answers(list(cases.values()), on)
    for (number, case), answer in zip(cases.items(), said, strict=True):
        expected, got, given = _shown(case["expect"]), _shown(answer), _shown(case["given"])
        if got != expected:
            faults[number] = f"{case['kind']}: " + _(
                "expected {expected}, the rules say {got}, given {given}"
            ).format(expected=expected, got=got, given=given)
    return len(lines), dict(sorted(faults.items()))
