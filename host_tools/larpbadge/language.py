"""The language that the tool speaks. Each message is written in both, side by side."""

import locale
import os

LANGUAGES = ("en", "ru")

_asked: str | None = None
_game: str | None = None


def use(language: str | None) -> None:
    """Speak the language that the user asked for, whatever the game's is."""
    global _asked, _game
    _asked, _game = language, None


def prefer(language: str) -> None:
    """Speak the game's language, unless the user asked for another."""
    global _game
    _game = language


def current() -> str:
    for choice in (_asked, os.environ.get("LARPBADGE_LANGUAGE"), _game):
        if choice in LANGUAGES:
            return choice
    try:
        system = locale.getlocale()[0] or ""
    except ValueError:
        system = ""
    # Windows names its locales in full: "Russian_Russia".
    return "ru" if system.lower().startswith("ru") else "en"


def tr(english: str, russian: str) -> str:
    return russian if current() == "ru" else english
