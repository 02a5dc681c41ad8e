import pytest

from larpbadge.virtual import reading


@pytest.mark.parametrize("panel", ["t-display", "devkit-oled"])
def test_dice_are_read_from_their_pips(stage, panel):
    player = stage.player(panel=panel)
    player.choose("Dice duel", "Classic", "I start")
    player.load_dice([6, 5, 3, 2, 1])
    player.choose("Throw")
    look = player.look()
    assert "6 5 3 2 1" in look.lines
    assert [line for line in look.lines if line != "6 5 3 2 1"] == look.texts

    claimed = [(*op[:6], 4, *op[7:]) for op in look.ops if op[0] == reading.DIE]
    seen, wrong = reading.read(player.badge.panel, claimed)
    assert seen.lines == []
    assert [message.split()[-2] for message in wrong] == ["6", "5", "3", "2", "1"]
