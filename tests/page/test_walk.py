from larpbadge.virtual.device import VirtualBadge
from tests.page.walk import walk


def test_from_no_game_to_a_report(master, page, tmp_path):
    with VirtualBadge(tmp_path / "1", seed=1) as one, VirtualBadge(tmp_path / "2", seed=2) as two:
        master.start(named=[one.direct_port, two.direct_port])
        walk(page, master.url, [one, two], tmp_path)
        master.stop()
