"""The language that the tool speaks, through gettext.

Messages are written in English. A language is the folder `locale/CODE/`, with one catalogue for
each package, and a rule set brings its own as `games/NAME/locale/CODE.po`. The catalogues are read
as they are written, so no compiled copy can go stale. `make words` keeps them up to date.
"""

import contextlib
import functools
import io
import locale
import os
from collections.abc import Iterator
from contextvars import ContextVar
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

_PACKAGE = Path(__file__).parent
_AFTER_CONTEXT = "\x04"  # how gettext joins a context to its message

ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted({path.parent.name for path in _PACKAGE.glob("locale/*/*.po")}))

_asked: str | None = None
_game: str | None = None
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


def use(language: str | None) -> None:
    """Speak the language that the user asked for, whatever the game's is."""
    global _asked, _game
    _asked, _game = language, None


def prefer(language: str) -> None:
    """Speak the game's language, unless the user asked for another."""
    global _game
    _game = language


@contextlib.contextmanager
def speaking(language: str) -> Iterator[None]:
    """Speak another language inside the block, in this thread alone."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


def current() -> str:
    if (choice := _for_now.get()) in LANGUAGES:  # a large report asks for every line
        return choice
    for choice in (_asked, os.environ.get("LARPBADGE_LANGUAGE"), _game):
        if choice in LANGUAGES:
            return choice
    try:
        system = locale.getlocale()[0] or ""
    except ValueError:
        system = ""
    # Windows names its locales in full, as in "Russian_Russia"; `normalize` knows those names.
    code = locale.normalize(system.partition("_")[0]).partition("_")[0]
    return code if code in LANGUAGES else ENGLISH


def own_name(language: str) -> str:
    """What a language's speakers call it."""
    with speaking(language):
        return pgettext("the name of this language", "English")


@functools.cache
def _translations(language: str) -> NullTranslations:
    chain = NullTranslations()
    if language == ENGLISH:
        return chain
    import polib  # English needs no catalogue, and starts sooner without this

    core = sorted(_PACKAGE.glob(f"locale/{language}/*.po"))
    rule_sets = sorted(_PACKAGE.glob(f"games/*/locale/{language}.po"))
    for path in core + rule_sets:
        compiled = polib.pofile(str(path), encoding="utf-8").to_binary()
        chain.add_fallback(GNUTranslations(io.BytesIO(compiled)))
    return chain


def _(message: str) -> str:
    """Translate a literal, or a message that was marked with `N_` or `NP_`."""
    if _AFTER_CONTEXT in message:
        return pgettext(*message.split(_AFTER_CONTEXT, 1))
    # gettext keeps a catalogue's header under the empty message.
    return _translations(current()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations(current()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate an English text that has several meanings; `context` says which."""
    return _translations(current()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message in a table, to be translated with `_` when it is shown."""
    return message


def NP_(context: str, message: str) -> str:
    """`N_` for a message that needs a context."""
    return context + _AFTER_CONTEXT + message
