from larpbadge.language import _
from larpbadge.printing.part import Document, Part
from larpbadge.printing.sheet import Sheet


def tokens(order):
    sheet = Sheet(order.game.title, _("Coin tokens"))
    for person in order.people:
        sheet.new_page()
        sheet.label((20, 20, 170, 20), _("The coin of {name}").format(name=person.name), 14)
    return sheet


class Paper(Part):
    documents = (Document("tokens", tokens, personal=True),)
