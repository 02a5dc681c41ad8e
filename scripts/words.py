"""Bring the host's gettext catalogues up to date with the source.

    python -m scripts.words [PACKAGE ...] [--language CODE] [--fill FILE]

PACKAGE is a folder of larpbadge, such as `usb` or `games/sword`, or `larpbadge` for the modules at
its top. A message that has moved keeps its translation. What is left untranslated is printed as
JSON: fill that in and give it to --fill, or edit the .po files. A new --language starts a language.
"""

import argparse
import ast
import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from larpbadge import language

SOURCE = Path(language.__file__).parent
TOP = "larpbadge"

# For each marker, the part of a message that each of its leading arguments gives.
_MARKERS = {
    "_": ("text",),
    "N_": ("text",),
    "ngettext": ("text", "plural"),
    "pgettext": ("context", "text"),
    "NP_": ("context", "text"),
    "Term": ("context", "text"),  # a word that a roster may hold
}

# By `key`: a translation, or a list of them with one for each plural form.
Translations = dict[str, str | list[str]]


def key(message: Message) -> str:
    text = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}|{text}" if message.context else text


def package_of(path: Path) -> str:
    folders = path.relative_to(SOURCE).parts[:-1]
    if folders[:1] == ("games",):
        return "/".join(folders[:2])
    if folders[:1] == ("desk",) and "checkin" in (*folders, path.stem):
        return "desk.checkin"
    return folders[0] if folders else TOP


def sources() -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for path in sorted([*SOURCE.rglob("*.py"), *SOURCE.rglob("*.html")]):
        found.setdefault(package_of(path), []).append(path)
    return found


def catalogue_path(package: str, code: str) -> Path:
    if package.startswith("games/"):
        return SOURCE / package / "locale" / f"{code}.po"
    return SOURCE / "locale" / code / f"{package}.po"


def catalogues(code: str) -> dict[Path, Catalog]:
    paths = [*SOURCE.glob(f"locale/{code}/*.po"), *SOURCE.glob(f"games/*/locale/{code}.po")]
    return {path: read_po(io.BytesIO(path.read_bytes())) for path in sorted(paths)}


def _python_messages(path: Path) -> Iterator[Message]:
    """Babel's own extractor misses a call inside an f-string before Python 3.12."""
    for call in ast.walk(ast.parse(path.read_bytes())):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            continue
        names = _MARKERS.get(call.func.id, ())
        parts = {}
        for name, argument in zip(names, call.args, strict=False):
            if isinstance(argument, ast.JoinedStr):
                raise SystemExit(f"{path}:{call.lineno}: use .format(), not an f-string")
            if isinstance(argument, ast.Constant):
                parts[name] = str(argument.value)
        if names and len(parts) == len(names):
            text = (parts["text"], parts["plural"]) if "plural" in parts else parts["text"]
            yield Message(text, context=parts.get("context"))


def messages(path: Path) -> Iterator[Message]:
    if path.suffix == ".py":
        yield from _python_messages(path)
        return
    options = {"silent": "false"}
    for found in extract_from_file("jinja2.ext:babel_extract", path, options=options):
        _line, text, _comments, context = found
        yield Message(text, context=context)


def translation(message: Message) -> str | list[str] | None:
    if isinstance(message.string, str | None):
        return message.string or None
    return list(message.string) if all(message.string) else None


def known(code: str) -> Translations:
    return {
        key(message): translated
        for catalogue in catalogues(code).values()
        for message in catalogue
        if message.id and (translated := translation(message))
    }


def _empty_catalogue(code: str) -> Catalog:
    """Keep the language's plural rule if it has one already; otherwise take Babel's."""
    for path in sorted(SOURCE.glob(f"locale/{code}/*.po")):
        catalogue = read_po(io.BytesIO(path.read_bytes()))
        for message in list(catalogue):
            catalogue.delete(message.id, message.context)
        return catalogue
    return Catalog(locale=code)


def _as_po(catalogue: Catalog, code: str) -> bytes:
    """With no dates or line numbers, a catalogue changes only when its messages do."""
    header = (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {code}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )
    body = io.BytesIO()
    write_po(body, catalogue, width=100, omit_header=True, sort_output=True, ignore_obsolete=True)
    return header.encode() + body.getvalue().rstrip() + b"\n"


def updated(
    packages: list[str], code: str, translations: Translations
) -> tuple[dict[Path, bytes], Translations]:
    """Each catalogue as it should be (empty for one to delete), and what lacks a translation."""
    files = sources()
    wanted = {} if packages else dict.fromkeys(catalogues(code), b"")
    missing: Translations = {}
    for package in packages or files:
        catalogue = _empty_catalogue(code)
        for path in files.get(package, []):
            for message in messages(path):
                blank = [""] * catalogue.num_plurals if message.pluralizable else ""
                translated = translations.get(key(message), blank)
                if type(translated) is not type(blank) or translated == blank:
                    translated = missing[key(message)] = blank
                catalogue.add(message.id, translated, context=message.context).flags.clear()
        for message in catalogue:
            message.flags.clear()  # Babel's guess at the format; a test checks the placeholders
        wanted[catalogue_path(package, code)] = _as_po(catalogue, code) if len(catalogue) else b""
    return wanted, missing


def stale(wanted: dict[Path, bytes]) -> list[Path]:
    return [
        path
        for path, data in wanted.items()
        if data != (path.read_bytes() if path.exists() else b"")
    ]


def save(wanted: dict[Path, bytes]) -> None:
    for path in stale(wanted):
        print(path.relative_to(SOURCE), file=sys.stderr)
        if wanted[path]:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(wanted[path])
        else:
            path.unlink()


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("packages", nargs="*", metavar="PACKAGE")
    parser.add_argument("--language", metavar="CODE")
    parser.add_argument("--fill", type=Path, metavar="FILE")
    args = parser.parse_args()
    codes = [args.language] if args.language else language.LANGUAGES[1:]
    if args.fill and len(codes) > 1:
        parser.error("--fill needs --language")
    if unknown := set(args.packages) - set(sources()):
        parser.error(f"no such package: {', '.join(sorted(unknown))}")
    given = json.loads(args.fill.read_bytes()) if args.fill else {}
    complete = True
    for code in codes:
        wanted, missing = updated(args.packages, code, known(code) | given)
        save(wanted)
        if missing:
            complete = False
            print(f"Not translated into {code}:", file=sys.stderr)
            print(json.dumps(missing, ensure_ascii=False, indent=1))
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
