"""Headers and words, which a table may write in any language that has a catalogue."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from larpbadge import language
from larpbadge.language import pgettext


@dataclass(frozen=True)
class Term:
    """A message for the catalogues: its spellings joined by |, the usual one first."""

    context: str
    text: str

    def label(self) -> str:
        """The usual spelling in the language being spoken."""
        return pgettext(self.context, self.text).split("|")[0]

    def labels(self) -> tuple[str, ...]:
        """The usual spelling in each language, English first."""
        return tuple(spellings[0] for spellings in _translated(self, language.LANGUAGES))

    def spellings(self) -> tuple[str, ...]:
        return sum(_translated(self, language.LANGUAGES), ())


@dataclass(frozen=True)
class OwnTerm:
    """A game's own word, which is the same in every language."""

    texts: tuple[str, ...]

    def label(self) -> str:
        return self.texts[0]

    def labels(self) -> tuple[str, ...]:
        return self.texts[:1]

    def spellings(self) -> tuple[str, ...]:
        return self.texts


Names = Mapping[str, Term | OwnTerm]

YES_NO = {
    "yes": Term("a word in a table", "yes|y|true|+|1|☑|✓|✔|✅"),
    "no": Term("a word in a table", "no|n|false|none|-|0|☐"),
}


@cache
def _translated(term: Term, languages: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    found = []
    for code in languages:
        with language.speaking(code):
            found.append(tuple(pgettext(term.context, term.text).split("|")))
    return tuple(found)
