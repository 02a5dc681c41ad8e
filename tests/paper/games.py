"""Game folders with reads in them, made with the badge's store code and no badge."""

import csv
import itertools
import re
import time

from pypdf import PdfReader
from python_calamine import CalamineWorkbook

from badge.body import wounds
from badge.body.passing import settle
from badge.body.state import deadline
from badge.body.state import state as worst_state
from badge.games.house import card
from badge.store.opening import open_journal
from larpbadge.cli.main import main
from larpbadge.game.folder import create_game, open_game
from larpbadge.gate.checkin import announce
from larpbadge.gate.decide import Decision
from larpbadge.record import archive, intake, loads, register
from larpbadge.record.reading import Reading, local_copy


def new_game(folder, rows=None, rules="both", language="en", **settings):
    """`rows` are the roster's, as dicts. `settings` are TOML values."""
    create_game(folder, rules, language)
    if rows:
        headers = list(dict.fromkeys(key for row in rows for key in row))
        with open(folder / "roster.csv", "w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, headers)
            writer.writeheader()
            writer.writerows(rows)
    config = folder / "game.toml"
    lines = config.read_text(encoding="utf-8-sig").splitlines()
    kept = [line for line in lines if line.split(" =")[0] not in settings]
    changed = [f"{key} = {value}" for key, value in settings.items()]
    config.write_text("\n".join(changed + kept), encoding="utf-8")
    return open_game(folder)


class Badge:
    """A checked-in badge whose events the test writes itself."""

    def __init__(self, game, name, replaces=None):
        self.game = game
        cast = game.cast()
        source = replaces and archive.last_playable(game, replaces.holding)
        party = loads.party(cast, cast.find(name))
        decision = Decision("replace" if source else "checkin", party, source)
        decision.continues = replaces and replaces.holding
        with register.changing(game) as ledger:
            self.chip_id = f"{len(ledger.book.chips) + 1:012x}"
            self.files = announce(ledger, cast, self.chip_id, decision)
        self.t = self.state["t"]
        self._read(int(time.time()))

    def _read(self, at):
        found = intake.Found(self.chip_id, Reading(self.files, at), None, set(), b"")
        self.holding = intake.take(self.game, found).holding

    @property
    def state(self):
        return Reading(self.files, 0).fold

    def add(self, event, after=10, **keys):
        """Append an event, and return its number. `ops` are applied to the body."""
        self.t += after
        with local_copy(self.files) as folder:
            journal = open_journal(str(folder))
            if "ops" in keys and "state" not in keys:
                body = journal.state["body"]
                for op, detail in keys["ops"]:
                    body = wounds.apply(body, self.t, op, detail, self.game.settings)
                keys |= {"state": worst_state(body), "set": {"body": body}}
            who = journal.state["who"]
            journal.append({"event": event, "t": self.t, "who": who, "boot": 0, **keys})
            self.files = {path.name: path.read_bytes() for path in folder.iterdir()}
        return journal.state["n"]

    def reveal(self, side, cell, value, **keys):
        changes = {side: card.opened(self.state[side], cell, value)}
        return self.add("reveal", side=side, cell=cell, value=value, set=changes, **keys)

    def die(self, **keys):
        """Let the running clock kill."""
        at = deadline(self.state["body"])[0]
        body = settle(self.state["body"], at)
        keys |= {"state": "dead", "at": at, "cause": body["cause"], "set": {"body": body}}
        return self.add("deadline", at - self.t + 5, **keys)

    def pull(self):
        self._read(int(time.time()) + self.t + 600)


def run(*arguments):
    return main([str(argument) for argument in arguments])


def report(game):
    """The page, and the spreadsheet as a list of dicts for each sheet."""
    assert run("report", game.path) == 0
    book = CalamineWorkbook.from_path(game.path / "report" / "report.xlsx")
    sheets = {}
    for name in book.sheet_names:
        headers, *rows = book.get_sheet_by_name(name).to_python()
        sheets[name] = [dict(zip(headers, row, strict=True)) for row in rows]
    return (game.path / "report" / "report.html").read_text(encoding="utf-8"), sheets


def _millimetres(points):
    return float(points) * 25.4 / 72


def placed(path):
    """For each page, every text as (x, y, text), in millimetres from the top left corner."""
    pages = []
    for page in PdfReader(path).pages:
        # Characters are mapped here, because `extract_text` would join neighbouring texts.
        letters, texts = {}, []
        for name, font in page["/Resources"]["/Font"].items():
            pairs = re.findall(rb"<(\w{4})> <(\w{4})>", font["/ToUnicode"].get_data())
            letters[name] = {int(code, 16): chr(int(letter, 16)) for code, letter in pairs}
        for operands, operator in page.get_contents().operations:
            if operator == b"Tf":
                font = letters[operands[0]]
            elif operator == b"Td":
                x, y = map(_millimetres, operands)
            elif operator == b"Tj":
                codes = operands[0].original_bytes.decode("utf-16-be")
                texts.append((x, 297 - y, codes.translate(font).strip()))
        pages.append(texts)
    return pages


def struck(path):
    """How many slanting lines are drawn."""
    drawn = [step for page in PdfReader(path).pages for step in page.get_contents().operations]
    return sum(
        (first, second) == (b"m", b"l") and start[0] != end[0] and start[1] != end[1]
        for (start, first), (end, second) in itertools.pairwise(drawn)
    )


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())
