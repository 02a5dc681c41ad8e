"""House's settings in game.toml."""

from larpbadge.game.options import Duration, Section, Setting, Switch
from larpbadge.language import N_, NP_

SECTION = Section(
    NP_("settings", "House: the card"),
    (
        Setting(
            "fighter_beats_cap",
            Switch(),
            NP_("setting", "Fighter beats the cap"),
            N_(
                "A child against an adult: true applies Fighter after the cap, so it can "
                "pass it; with false the cap comes last."
            ),
            ruling=True,
        ),
        Setting(
            "fight_limit",
            Duration(),
            NP_("setting", "Longest fight"),
            N_("How long a fight may be acted out."),
        ),
        Setting(
            "rest",
            Duration(),
            NP_("setting", "Rest after a fight"),
            N_("How long after a fight the unhurt may not start or join another."),
        ),
    ),
)
