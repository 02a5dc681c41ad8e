"""Strength presets: the mixes that a roster can name, and [strength] in game.toml."""

from collections.abc import Callable

from larpbadge.game.samples import comment, heading
from larpbadge.game.toml_file import TomlFile
from larpbadge.games.house import mixes
from larpbadge.language import _, pgettext
from larpbadge.tables.values import Words
from larpbadge.tables.words import Names, OwnTerm, Term

Presets = dict[str, dict[str, list[int]]]  # by name, then by side
PRESETS: Presets = {
    "weak": {"armed": [21, 17, 3, 1, 0], "unarmed": [31, 11]},
    "average": {"armed": [10, 14, 11, 6, 1], "unarmed": [21, 21]},
    "strong": {"armed": [3, 8, 15, 13, 3], "unarmed": [11, 31]},
}
STRENGTHS = {
    "weak": Term("a word in a table", "weak"),
    "average": Term("a word in a table", "average"),
    "strong": Term("a word in a table", "strong"),
}


def strength_words(presets: Presets) -> Names:
    return {name: STRENGTHS.get(name) or OwnTerm((name,)) for name in presets}


def read_presets(file: TomlFile, section: object) -> Presets:
    presets = dict(PRESETS)
    ours = Words(STRENGTHS, {})
    readers: dict[str, Callable[[object], list[int]]] = {
        "armed": lambda value: mixes.armed_mix(str(value)),
        "unarmed": lambda value: mixes.unarmed_mix(str(value)),
    }
    for name, preset in file.section(("strength",), section).items():
        key = ours.get(name) or name
        sides = file.read(("strength", name), preset, readers)
        if key not in PRESETS and isinstance(preset, dict) and readers.keys() - preset.keys():
            file.wrong(("strength", name), _("give both armed and unarmed."))
        presets[key] = presets.get(key, {}) | sides
    return presets


def sample_toml() -> list[str]:
    about = _(
        "OUR RULING: the rules give no mixes. armed is how many 0s, 1s, 2s, 3s and 4s a card "
        "has, 42 in all; unarmed is how many 1s. Add your own in the same way: [strength.giant]."
    )
    paragraphs = [heading(pgettext("settings", "Strength")), comment(about)]
    for name, preset in PRESETS.items():
        armed, ones = "/".join(map(str, preset["armed"])), preset["unarmed"][1]
        paragraphs.append(f'[strength.{name}]\narmed = "{armed}"\nunarmed = {ones}')
    return paragraphs
