"""Reads a file of cases and gets their answers from one of the two interpreters."""

import inspect
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from badge.rulesets import ALL_LISTED
from larpbadge import bundle, rulesets
from larpbadge.cases import form
from larpbadge.errors import Refusal
from larpbadge.files import read_file
from larpbadge.language import _

INTERPRETERS = ("cpython", "micropython")

_RUNNER = Path(__file__).parent / "onchip" / "runner.py"


def _answering_files() -> list[Path]:
    """Each rule set with cases has `onchip/NAME_cases.py`."""
    parts = rulesets.parts(ALL_LISTED, "cases")
    folders = [Path(inspect.getfile(part)).parent for part in parts]
    return [folder / "onchip" / f"{folder.name}_cases.py" for folder in folders]


def answers(cases: Sequence[form.Case], on: str) -> list[object]:
    """What the rules say to each case."""
    if on == "micropython":
        from larpbadge.virtual.interpreter import micropython

        program, variable = str(micropython()), "MICROPYPATH"
    else:
        program, variable = sys.executable, "PYTHONPATH"
    files = _answering_files()
    folders = [bundle.FIRMWARE.parent, *(file.parent for file in files)]
    search = {variable: os.pathsep.join(map(str, folders))}
    questions = [{**case, "expect": None} for case in cases]
    done = subprocess.run(
        [program, str(_RUNNER), *(file.stem for file in files)],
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


def _shown(value: object) -> str:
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
