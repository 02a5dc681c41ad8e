"""Sword's settings in game.toml."""

from larpbadge.game.options import Duration, Number, Section, Setting, Switch, labelled
from larpbadge.language import N_, NP_

SECTION = Section(
    NP_("settings", "Sword: duels and fists"),
    (
        Setting(
            "double_bonus",
            Switch(),
            NP_("setting", "Double the bonus"),
            N_("A row made on the first throw has its dice doubled. Double its bonus too?"),
            ruling=True,
        ),
        Setting(
            "two_plus_two",
            labelled(
                {"pair": NP_("the row 2+2", "Pair"), "two_pairs": NP_("the row 2+2", "Two pairs")}
            ),
            NP_("setting", "The row 2+2"),
            N_('Which row is "2+2", the left leg: "pair" or "two_pairs".'),
            ruling=True,
        ),
        Setting(
            "penta_floor",
            Number(0, 99),
            NP_("setting", "Least Penta"),
            N_(
                "The least that the owner of a Gold feint scores in Penta. The rules print "
                "25, though five 1s score 35."
            ),
            ruling=True,
        ),
        Setting(
            "first_blood_torso",
            Switch(),
            NP_("setting", "First blood wounds the torso"),
            N_(
                "To first blood: does a loser who lost a limb row take a heavy wound in the "
                "torso? As written, this nearly always fells the loser."
            ),
            ruling=True,
        ),
        Setting(
            "duel_wounds_worsen",
            Switch(),
            NP_("setting", "A duel's wounds add up"),
            N_(
                "Do the light wounds of one duel worsen each other? With true, a second limb "
                "hit in the same duel is a heavy wound."
            ),
            ruling=True,
        ),
        Setting(
            "moves_return",
            Switch(),
            NP_("setting", "Moves come back"),
            N_(
                "Spoken fencing: do counted moves come back for every duel? With false they "
                "last the whole game."
            ),
            ruling=True,
        ),
        Setting(
            "parry_within",
            Duration(),
            NP_("setting", "Time to parry"),
            N_("Spoken fencing: how soon a parry must start."),
        ),
        Setting(
            "blows_within",
            Duration(),
            NP_("setting", "Time for the blows"),
            N_("Fists: the blows that knock someone down must all land within this time."),
            ruling=True,
        ),
        Setting(
            "stay_down",
            Duration(),
            NP_("setting", "Time on the ground"),
            N_("Fists: how long the fallen stays down."),
        ),
        Setting(
            "cover_within",
            Duration(),
            NP_("setting", "Time to take cover"),
            N_("Shots: how soon one must take cover or shield someone."),
        ),
        Setting(
            "stun",
            Duration(),
            NP_("setting", "Length of a stun"),
            N_('How long the stunned stay stunned. "off": until it is cleared.'),
            ruling=True,
        ),
    ),
)
