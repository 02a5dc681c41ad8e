"""Oodish, a made-up language: English with each o as ö, and a plural form for exactly two."""

import re

import polib

from scripts import words

CODE = "xo"
_OF_THE_BADGE = "name=Oodish\nalphabet=latin\nplural=20122222222222222222|2222222222\n"
_PLURALS = "nplurals=3; plural=n == 1 ? 0 : n == 2 ? 1 : 2;"
_TEXT_OR_PLACEHOLDER = re.compile(r"\{[^}]*\}|%\(\w+\)|o")


def oodish(text):
    return _TEXT_OR_PLACEHOLDER.sub(lambda found: "ö" if found[0] == "o" else found[0], text)


def _badge_line(line):
    key, text = line.split("=", 1)
    if re.fullmatch(r"(%d (\w+)[^|]*)\|%d \2e?s[^|]*", text):
        one, many = text.split("|")
        text = f"{one}|{many} (both)|{many}"
    return f"{key}={oodish(text)}\n"


def teach_the_badge(firmware):
    for english in list(firmware.rglob("words/en/*.txt")):
        path = english.parents[1] / CODE / english.name
        path.parent.mkdir(exist_ok=True)
        text = "".join(map(_badge_line, english.read_text("utf-8").splitlines()))
        path.write_text(_OF_THE_BADGE if path.stem == "language" else text, "utf-8")


def teach_the_tool(package):
    catalogue = polib.POFile(encoding="utf-8")
    catalogue.metadata = {"Content-Type": "text/plain; charset=utf-8", "Plural-Forms": _PLURALS}
    sources = [*package.rglob("*.py"), *package.rglob("*.html")]
    messages = {words.key(each): each for path in sources for each in words.messages(path)}
    for message in messages.values():
        entry = polib.POEntry(msgctxt=message.context)
        if message.pluralizable:
            entry.msgid, entry.msgid_plural = one, many = message.id
            entry.msgstr_plural = dict(enumerate(map(oodish, (one, many, many))))
        else:
            entry.msgid, entry.msgstr = message.id, oodish(message.id)
        catalogue.append(entry)
    (package / "locale" / CODE).mkdir()
    catalogue.save(str(package / "locale" / CODE / "all.po"))
