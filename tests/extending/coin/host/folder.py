from larpbadge.game.options import Number, Section, Setting
from larpbadge.game.part import Part
from larpbadge.language import N_
from larpbadge.tables.words import Term


class Folder(Part):
    section = Section(
        N_("Coin"), (Setting("coin_sides", Number(1, 6), N_("Sides"), N_("One of them is heads.")),)
    )
    columns = {"lucky": Term("a roster's header", "lucky")}

    def character(self, row):
        return {"lucky": bool(row.read("lucky", self.dialect.flag))}
