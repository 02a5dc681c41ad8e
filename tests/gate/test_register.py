"""The register under two tools at once, and under kill -9."""

import json
import random
import subprocess
import sys
import time

import pytest

from larpbadge.errors import Refusal
from larpbadge.record import register

ISSUER = """
import sys
from larpbadge.gate import entries
from larpbadge.record import register
from larpbadge.game.folder import open_game
game = open_game(sys.argv[1])
for index in range(int(sys.argv[3])):
    chip_id = sys.argv[2] + str(index)
    with register.changing(game) as ledger:
        number = entries.number_for(ledger, chip_id, [])
        ledger.note("issue", chip=chip_id, start="1", number=number, cast=[], player="")
    print(chip_id, flush=True)
"""


def issuer(game, prefix, count):
    command = [sys.executable, "-c", ISSUER, game.path, prefix, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")


def test_tools_at_once_and_killed_lose_nothing_and_never_share_a_number(game):
    chance, told = random.Random(1), []
    tools = [issuer(game, prefix, 100_000) for prefix in "abcd"]
    for tool in tools:
        told.append(tool.stdout.readline().strip())
        time.sleep(chance.uniform(0, 0.1))
        tool.kill()
        told += tool.communicate()[0].split("\n")[:-1]
    with register.changing(game) as ledger:  # the dead hold no lock
        book = ledger.book
        assert set(told) <= book.chips.keys()
        assert [each.number for each in book.holdings] == list(range(1, len(book.chips) + 1))


def test_a_newer_register_is_refused_untouched(game):
    path = game.path / "badges" / "register.json"
    path.parent.mkdir()
    path.write_text(json.dumps({"format": 3}), encoding="utf-8")
    with pytest.raises(Refusal, match="newer"), register.changing(game):
        pass
    assert json.loads(path.read_text(encoding="utf-8")) == {"format": 3}
