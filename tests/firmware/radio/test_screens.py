"""Every screen of paired play fits both panels in both languages: `look` fails on clipped text."""

import re

import pytest

from larpbadge import bundle
from tests.firmware.radio.couples import gather
from tests.play.paired import agree, search

_REDRAW = """
import sys
app = sys.modules["badge.system.start"].app
app.session.mark["prefs"], app.wants_light = %d, True
"""
_RUSSIAN = 4
FULL = [24, 36, 44, 36, 50, 71, 68, 90, 30]
_OPENED = {"value": 3, "shift": 0, "side": "armed", "sealed": [[3], ""], "stamp": [99, 0, 0]}
_NEWS = ("feint_false_attack", "news_parried", "news_back", "news_pass", "news_stop")


@pytest.mark.parametrize("panel", ["t-display", "devkit-oled"])
def test_every_paired_screen_fits(stage, panel):
    one, other = gather(stage, "Gold", "Gold", panel=panel)
    seen = set()

    def see(**act):
        if act:
            one.alter(act=act)
        for prefs in (_RUSSIAN, 0):
            one.badge.evaluate(_REDRAW % prefs)
            one.wait(0.02)
            assert bool(re.search("[а-я]{3}", one.text)) == bool(prefs)
        seen.add(one.screen)

    for activity in ("single", "death_duel", "line", "first_blood", "classic", "death"):
        one.home()
        search(one, activity)
        see()
    search(other, "death")
    one.wait(0.5)
    see()
    one.accept()
    see()
    other.back()
    one.wait(4.5)
    see()
    other.accept()
    one.wait(0.5)
    see()
    assert agree(one, other)
    see(first=False)
    for news in _NEWS:
        see(news=news, sheet=FULL, theirs=FULL, my_move=True)
    see(my_move=False)
    see(gold=["stun", False])
    see(gold=None, threat=["disarm", True])
    other.choose("Go on by hand", "Go on by hand")
    see()
    one.choose("Go on by hand")
    see()
    one.back()
    one.badge.radio.failure_rate = 1
    one.power_cut()
    see()
    one.badge.radio.failure_rate = 0
    one.power_cut()
    see()
    for theirs in (
        [99] * 9,
        [0, 999, 99, 99, 99, 99, 0, 0, 0][::-1],
        [25, 0, 45, 37, 51, 72, 0, 0, 0],
    ):
        see(threat=None, mine=2, their=2, theirs=theirs)
    one.choose("Their sheet")
    see()
    one.back()
    see(kind="house", mode="death", worst=0, round=1, opened=[3], **_OPENED)
    see(opened=[4])

    words = (bundle.FIRMWARE / "shell/words/en/pair.txt").read_text(encoding="utf-8")
    in_the_tour_only = {"pair/crowd", "pair/unlike", "pair/opponent"}
    assert {f"pair/{name}" for name in re.findall(r"(?m)^@(\w+)", words)} <= seen | in_the_tour_only
    assert {"house/exchanged", "house/they_deal", "duel/won", "duel/lost"} <= seen
