"""The printed rules and their diagram."""

import pytest

from larpbadge.games.own.printed.causes import Grower
from larpbadge.games.own.printed.wording import Wording
from tests.own.timelines import Timeline
from tests.own.trial import read


def book(name):
    return read(Timeline(name, {}, "").rules)


def leads_to(node):
    return [text for child in node.children for text in (child.text, *leads_to(child))]


@pytest.mark.parametrize(
    "name, action, boxes",
    [
        ("armour_first", "I am hit", ["Armour, then Hits −1", "Wounded", "Heavy wound", "Dead"]),
        ("dark_tempus", "I am hit", ["Hits −1, but not past 0", "Down", "Hits −1"]),
        ("boffer", "First aid", ["Body = 1", "Bleeding out"]),
        ("wasteland", "Purge", ["Rads = Rads / 2"]),
    ],
)
def test_an_action_leads_to_what_it_can_cause_and_nothing_else(name, action, boxes):
    [root] = [root for root in Grower(book(name), True).roots() if root.text == action]
    assert leads_to(root) == boxes


def test_the_players_diagram_keeps_the_secrets():
    def boxes(secrets):
        roots = Grower(book("plague"), secrets).roots()
        return {text for root in roots for text in (root.text, *leads_to(root))}

    assert boxes(True) - boxes(False) == {"Заразить", "Чума 1", "Иммунитет"}


def test_a_condition_in_words():
    rules = book("boffer")
    assert Wording(rules).life_of("dead") == "After Deaths × 10 min: the character starts afresh."
