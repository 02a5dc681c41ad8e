"""The master's names for things, and the few words of ours that sentences use."""

import re
from binascii import crc32
from functools import cache
from string import ascii_letters, digits

from larpbadge.tables.text import fold
from larpbadge.tables.words import Term

Phrase = tuple[str, ...]

_TOKEN = re.compile(r"[0-9]+(?:[.,][0-9]+)?(?![^\W\d][0-9])|\w+|<=|>=|!=|<>|==|\+=|-=|\S")
_KEY_LETTERS = digits + ascii_letters
_KEY_LENGTH = 3
_OPERATORS = ("add", "and", "die", "end", "max", "min", "not", "set")  # no key may read as one

WORDS = {
    "and": Term("a word of rules.toml", "and"),
    "or": Term("a word of rules.toml", "or"),
    "not": Term("a word of rules.toml", "not|no"),
    "if": Term("a word of rules.toml", "if"),
    "otherwise": Term("a word of rules.toml", "otherwise|else"),
    "then": Term("a word of rules.toml", "then"),
    "max": Term("a word of rules.toml", "max"),
    "min": Term("a word of rules.toml", "min"),
    "first": Term("a counter's first value in rules.toml", "start"),
    "of": Term("a word of rules.toml", "of"),
    "amount": Term("a word of rules.toml", "amount"),
    "by": Term("a word of rules.toml", "by"),
    "in_turn": Term("a word of rules.toml", "in turn"),
    "limit": Term("a word of rules.toml", "down to|up to"),
    "running": Term("a word of rules.toml", "running|is running"),
    "stopped": Term("a word of rules.toml", "stopped|is stopped"),
    "start": Term("a word of rules.toml", "start"),
    "end": Term("a word of rules.toml", "end"),
    "stop": Term("a word of rules.toml", "stop"),
    "resume": Term("a word of rules.toml", "resume"),
    "restart": Term("a word of rules.toml", "restart"),
    "extend": Term("a word of rules.toml", "extend"),
    "shorten": Term("a word of rules.toml", "shorten"),
    "draw": Term("a word of rules.toml", "roll|draw|open"),
    "do": Term("a word of rules.toml", "do"),
    "respawn": Term("a word of rules.toml", "respawn"),
    "dead": Term("a word of rules.toml", "dead|die|death"),
    "monster": Term("a word of rules.toml", "monster"),
    "anyone": Term("a word of rules.toml", "anyone"),
    "master": Term("a word of rules.toml", "master"),
    "game": Term("a word of rules.toml", "game"),
    "life": Term("a word of rules.toml", "life"),
}
# A name may hold these, but may not be one.
RESERVED = ("and", "or", "not", "if", "otherwise", "then", "max", "min", "first", "amount")

# The wounds of the other rule sets: as steps, by their op, and as tests, by their key in a body.
WOUND_STEPS = {
    "light": Term("a word of rules.toml", "light wound"),
    "heavy": Term("a word of rules.toml", "heavy wound"),
    "concussion": Term("a word of rules.toml", "concussion"),
    "coma": Term("a word of rules.toml", "coma"),
    "stun": Term("a word of rules.toml", "stun"),
    "finish": Term("a word of rules.toml", "finish off"),
    "bandage": Term("a word of rules.toml", "bandage wounds"),
    "medic": Term("a word of rules.toml", "treat wounds"),
    "heal": Term("a word of rules.toml", "heal wounds"),
}
WOUND_TESTS = {
    "light": WOUND_STEPS["light"],
    "heavy": WOUND_STEPS["heavy"],
    "concussed": WOUND_STEPS["concussion"],
    "coma": WOUND_STEPS["coma"],
    "stunned": WOUND_STEPS["stun"],
}
WOUNDED = Term("a word of rules.toml", "wounded")


def phrase(text: str) -> Phrase:
    """Equal for texts that differ in case, spacing, or _ for a space."""
    signs = fold(text).replace("≤", "<=").replace("≥", ">=").replace("≠", "!=").replace("×", "*")
    return tuple(_TOKEN.findall(signs))


@cache
def phrases(term: Term) -> list[Phrase]:
    return sorted(map(phrase, term.spellings()), key=len, reverse=True)


def is_word(text: str, word: str) -> bool:
    return phrase(text) in phrases(WORDS[word])


def short_keys(names: list[str]) -> dict[str, str]:
    """A key for each name, which stays the same when other names come and go."""
    keys: dict[str, str] = {}
    for name in sorted(names):
        number = crc32(fold(name).encode())
        while (key := _spelt(number)) in (*keys.values(), *_OPERATORS):
            number += 1
        keys[name] = key
    return keys


def _spelt(number: int) -> str:
    base = len(_KEY_LETTERS)
    return "".join(_KEY_LETTERS[number // base**place % base] for place in range(_KEY_LENGTH))


class Scope:
    """What sentences may name: for each kind, the key of every name and label."""

    def __init__(self, has_wounds: bool) -> None:
        self.has_wounds = has_wounds
        self.keys: dict[str, dict[Phrase, str]] = {
            kind: {} for kind in ("counter", "condition", "role", "chance", "action")
        }
        self.names: dict[str, list[str]] = {kind: [] for kind in self.keys}
        self.without_max: set[str] = set()

    def add(self, kind: str, name: str, key: str) -> None:
        self.keys[kind][phrase(name)] = key
        self.names[kind].append(name)

    def alias(self, kind: str, text: str, key: str) -> None:
        """A label stands for its thing, unless it is another's name."""
        rivals = ("counter", "condition", "role") if kind not in ("chance", "action") else (kind,)
        if not any(phrase(text) in self.keys[rival] for rival in rivals):
            self.keys[kind][phrase(text)] = key

    def find(self, kind: str, text: str) -> str | None:
        return self.keys[kind].get(phrase(text))
