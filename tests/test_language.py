"""The host's catalogues, and the choice of a language."""

import ast
import locale
import string
import threading

import pytest

from larpbadge import language
from larpbadge.language import N_, NP_, _
from scripts import words

TRANSLATED = language.LANGUAGES[1:]


def placeholders(text):
    return {name for _text, name, _spec, _how in string.Formatter().parse(text) if name is not None}


def every_message(code):
    for path, catalogue in words.catalogues(code).items():
        yield from ((path, message) for message in catalogue if message.id)


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_translation_is_missing_or_unused(code):
    """Two catalogues that translate one message differently also show here: one would change."""
    wanted, missing = words.updated([], code, words.known(code))
    assert not missing
    assert not words.stale(wanted), "run `make words`"


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_translation_has_the_placeholders_of_its_message(code):
    for path, message in every_message(code):
        if not words.translation(message):
            continue
        if message.pluralizable:
            # A form that stands for one number alone may spell that number out.
            singular, plural = map(placeholders, message.id)
            for form in message.string:
                assert singular & plural <= placeholders(form) <= singular | plural, (path, form)
        elif "{" in message.id + message.string:
            assert placeholders(message.string) == placeholders(message.id), (path, message.id)


def test_no_function_that_translates_also_uses_the_underscore_as_a_variable():
    """Python would take `_` for that variable throughout the function, and mypy does not mind."""

    def own_nodes(scope):
        for node in ast.iter_child_nodes(scope):
            yield node
            if not isinstance(node, ast.comprehension | ast.FunctionDef | ast.Lambda):
                yield from own_nodes(node)

    def binds(node):
        if isinstance(node, ast.Name):
            return node.id == "_" and isinstance(node.ctx, ast.Store)
        return isinstance(node, ast.arg) and node.arg == "_"

    def translates(node):
        return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "_"

    for path in words.SOURCE.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if "larpbadge.language import" not in source:
            continue
        for scope in ast.walk(ast.parse(source)):
            if isinstance(scope, ast.FunctionDef | ast.Lambda):
                bound = own_nodes(scope)
            elif hasattr(scope, "generators"):
                bound = (node for loop in scope.generators for node in ast.walk(loop.target))
            else:
                continue
            if any(map(binds, bound)):
                assert not any(map(translates, ast.walk(scope))), f"{path}:{scope.lineno}"


def test_a_marked_message_is_translated_when_it_is_shown():
    table = [N_("Stopped."), NP_("the name of this language", "English"), "not marked", ""]
    with language.speaking("ru"):
        assert list(map(_, table)) == ["Остановлено.", "Русский", "not marked", ""]
    with language.speaking("en"):
        assert list(map(_, table)) == ["Stopped.", "English", "not marked", ""]


def test_speaking_another_language_leaves_other_threads_alone():
    heard = []
    before = language.current()
    with language.speaking("ru" if before == "en" else "en"):
        other = threading.Thread(target=lambda: heard.append(language.current()))
        other.start()
        other.join()
    assert heard == [before] == [language.current()]


@pytest.mark.parametrize(
    ("system", "spoken"),
    [("ru_RU", "ru"), ("Russian_Russia", "ru"), ("de_DE", "en"), ("C", "en"), (None, "en")],
)
def test_the_system_chooses_when_nobody_else_does(system, spoken, monkeypatch):
    monkeypatch.delenv("LARPBADGE_LANGUAGE", raising=False)
    monkeypatch.setattr(locale, "getlocale", lambda: (system, None))
    language.use(None)
    assert language.current() == spoken
