"""Sword on paper."""

from larpbadge.games.sword.cards import sword_cards
from larpbadge.games.sword.terms import ROW_NAMES
from larpbadge.language import NP_, _
from larpbadge.printing.part import Document, Part
from larpbadge.printing.words import duration, term


class Paper(Part):
    documents = (Document("sword", sword_cards, personal=True),)
    heading = NP_("a heading in the manuals", "Sword")

    def times(self) -> dict[str, str]:
        return {
            "last_words": _("Last words of the dying"),
            "parry_within": _("Time to begin a parry"),
            "cover_within": _("Time to take cover from a shot"),
            "stay_down": _("Someone knocked down stays down"),
        }

    def rulings(self) -> dict[str, str]:
        settings = self.game.settings
        stun = duration(settings["stun"])
        on_and_off = {
            "double_bonus": (
                _("A first throw doubles the dice and the bonus."),
                _("A first throw doubles the dice but not the bonus."),
            ),
            "first_blood_torso": (
                _(
                    "At first blood, a loser who lost any limb row takes a heavy wound in the "
                    "torso."
                ),
                _(
                    "At first blood, the loser takes only a light wound, whatever limb rows were "
                    "lost."
                ),
            ),
            "duel_wounds_worsen": (
                _("The light wounds of one duel worsen each other, as if dealt one by one."),
                _("The light wounds of one duel land together and do not worsen each other."),
            ),
            "moves_return": (
                _("Counted moves come back for each new bout."),
                _("The uses of a counted move have to last the whole game."),
            ),
            "stun": (
                _("A stun lasts {stun}.").format(stun=stun),
                _("A stun lasts until the player clears it."),
            ),
        }
        limbs = {
            "same_limb": _(
                "A second hit in the same limb is a heavy wound, even if the first has been "
                "bandaged."
            ),
            "any_limb": _(
                "A second hit in any limb is a heavy wound, even if the first has been bandaged."
            ),
        }
        row, floor = term(ROW_NAMES, settings["two_plus_two"]), settings["penta_floor"]
        blows, scratches = duration(settings["blows_within"]), settings["scratches_per_wound"]
        return {key: on if settings[key] else off for key, (on, off) in on_and_off.items()} | {
            "two_plus_two": _("«2+2», the row of the left leg, is {row}.").format(row=row),
            "penta_floor": _(
                "The owner of a Gold feint has at least {floor} in Penta, entered after all "
                "throwing."
            ).format(floor=floor),
            "blows_within": _("All the blows must land within {blows}.").format(blows=blows),
            "second_limb_hit": limbs[settings["second_limb_hit"]],
            "scratches_per_wound": _(
                "Scratches that make a light wound: {scratches}. The remainder carries over."
            ).format(scratches=scratches),
        }
