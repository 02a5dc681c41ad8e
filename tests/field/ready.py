"""The two badges that every storm starts from."""

from larpbadge.field import copies
from larpbadge.field.cargo import lock_code
from larpbadge.record.reading import load_digest
from tests.gate.badges import play
from tests.play.camp import OWN_RULES, Camp


class Ready:
    """Anna has played since the desk saw her, and the master carries new settings and rules."""

    def __init__(self, stage, folder):
        self.camp = camp = Camp(stage, folder)
        anna = camp.player("Anna")
        play(anna.badge, 20)
        camp.set("rest", '"3 min"')
        (camp.game.path / "rules.toml").write_text(OWN_RULES)
        master = camp.player(None)
        self.known, self.code = camp.last_read("Anna").files["journal"], lock_code(camp.game, 2)
        self.images = anna.badge.snapshot(), master.badge.snapshot()
        camp.check_in("Anna", anna)
        self.load = load_digest(anna.reading().load)
        self.copy_name = "field/copy-" + copies.badge_name(1, self.known)

    def judge(self, anna, master, copy, visits_begun):
        """`anna` and `master` are readings of the two badges after a visit and a pause."""
        assert not (anna.damage or anna.flaws or master.damage or master.flaws)
        assert load_digest(anna.load) == self.load, "the load is the one that a cable brings"
        names = [event["event"] for event in anna.journal]
        assert names.count("update") == names.count("pause") == 1
        assert 1 <= names.count("unlock") <= visits_begun
        journal, _ = copies.joined(self.known, copy)
        assert anna.files["journal"].startswith(journal)
        assert journal.count(b"\n") > names.index("update")
