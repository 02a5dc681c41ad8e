"""The tool as a script sees it: subprocesses, and nothing imported from the project."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

ROSTER = "name,armed,level,line\nЁжик,4/8/14/13/3,steel,+1\n"
NAME = "Ёжик"


def together(story, cases):
    """The stories mostly wait for their ports, so they run side by side."""

    def named(case):
        try:
            return story(case)
        except Exception as error:
            error.add_note(f"in the case {case!r}")
            raise

    with ThreadPoolExecutor(len(cases)) as pool:
        return list(pool.map(named, cases))


class Tool:
    def __init__(self, folder, *command):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self._command = command or (sys.executable, "-m", "larpbadge")
        self._options = {"cwd": folder, "encoding": "utf-8", "stdout": subprocess.PIPE}

    def run(self, *arguments, code=0):
        done = subprocess.run(
            [*self._command, *arguments],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            timeout=120,
            **self._options,
        )
        assert done.returncode == code, done.stderr
        assert "Traceback" not in done.stderr
        return done

    def new_game(self, **settings):
        self.run("new", "game", "--language", "en")
        (self.folder / "game" / "roster.csv").write_text(ROSTER, encoding="utf-8")
        config = self.folder / "game" / "game.toml"
        text = config.read_text(encoding="utf-8")
        for key, value in settings.items():
            text = re.sub(rf"(?m)^{key} = .*$", f'{key} = "{value}"', text)
        config.write_text(text, encoding="utf-8")

    def check_in(self, badge, *options):
        self.run("checkin", "game", NAME, "--port", badge.port, *options)
        assert NAME in badge.do("screen")

    def status(self, badge):
        return json.loads(self.run("status", "--port", badge.port, "--json").stdout)

    @contextmanager
    def virtual(self, *options):
        command = [*self._command, "virtual", "badge", "--headless", *options]
        with subprocess.Popen(command, stdin=subprocess.PIPE, **self._options) as process:
            yield Headless(process)
        assert process.returncode == 0


class Headless:
    def __init__(self, process):
        self._process = process
        self.port = json.loads(process.stdout.readline())["port"]
        self.answer = {}

    def do(self, *lines):
        """The screen after the last line. No line may end in an error, a crash or a fault."""
        for line in lines:
            print(line, file=self._process.stdin, flush=True)
            self.answer = answer = json.loads(self._process.stdout.readline())
            assert (answer.get("error"), answer["crashes"], answer["faults"]) == (None, 0, []), line
        return self.answer["screen"]

    def find(self, pattern):
        """The first line of the screen that is all of this pattern."""
        found = [match for line in self.answer["screen"] if (match := re.fullmatch(pattern, line))]
        assert found, f"no {pattern!r} in {self.answer['screen']}"
        return found[0]

    @property
    def dice(self):
        return [int(face) for face in self.find(r"[1-6]( [1-6]){4}")[0].split()]

    def open_cell(self):
        self.do("choose Fight", "choose Armed", "hold b")
        value = int(self.find("[0-4]")[0])
        self.do("choose Their result", "choose 0 Nothing", "hold b", "choose OK")
        return value


def events(status, name, key):
    return [event[key] for event in status["journal"] if event["event"] == name]
