"""Browser badges as static files. They work from any web server, and from a plain folder."""

import base64
import functools
import gzip
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from larpbadge import bundle, language
from larpbadge.browser import flash, runtime
from larpbadge.browser.flash import Files
from larpbadge.errors import Refusal
from larpbadge.files import write_atomically
from larpbadge.language import _

# What a server that sends a Content-Security-Policy of its own must allow.
POLICY = (
    "default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'; connect-src blob:; "
    "img-src data:; base-uri 'none'"
)

FIRST_PAGE = "index.html"

STATIC = Path(__file__).parent / "static"


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode("ascii")


def _packed_files(files: Files) -> dict[str, str]:
    return {path: _packed(data) for path, data in files.items()}


def _script(name: str, value: object) -> bytes:
    return f"const {name} = {json.dumps(value)};\n".encode("ascii")


@functools.cache
def _firmware_script(micropython: Path) -> bytes:
    script, wasm = ((micropython / name).read_bytes() for name in (runtime.SCRIPT, runtime.WASM))
    firmware = {
        "runtime": {"script": _packed(script), "wasm": _packed(wasm)},
        "files": _packed_files(flash.system()),
        "panel": flash.profile()["panel"],
    }
    return _script("FIRMWARE", firmware)


def _licences() -> bytes:
    fonts = bundle.FIRMWARE / "screen" / "fonts" / "LICENSE.txt"
    return (STATIC / "licences.txt").read_bytes() + b"\n" + fonts.read_bytes()


def _page(template: str, **values: object) -> bytes:
    templates = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    page = templates.from_string((STATIC / template).read_text(encoding="utf-8"))
    return page.render(_=_, language=language.current(), **values).encode()


def one_at_a_time(title: str, mark: str, badges: Mapping[str, Files], note: str = "") -> Files:
    """A page that plays one of these badges, chosen by name. `mark` says that it is not real."""
    files = {name: (STATIC / name).read_bytes() for name in ("board.js", "page.js", "page.css")}
    files["firmware.js"] = _firmware_script(runtime.folder())
    files["game.js"] = _script("GAME", {"badges": [_packed_files(own) for own in badges.values()]})
    files["licences.txt"] = _licences()
    files[FIRST_PAGE] = _page(
        "badge.html",
        title=title,
        mark=mark,
        note=note,
        names=list(badges),
        panel=flash.profile()["panel"],
        policy=POLICY,
        # In each address, so that a phone never mixes cached files with newly published ones.
        version=hashlib.sha256(b"".join(files.values())).hexdigest()[:12],
    )
    return files


def side_by_side(title: str, mark: str, badges: Mapping[str, Files]) -> Files:
    """A page with all of these badges, which hear each other. It needs a web server."""
    files = one_at_a_time(title, mark, badges)
    files["badge.html"] = files[FIRST_PAGE]
    files[FIRST_PAGE] = _page("crowd.html", title=title, names=list(badges))
    files["crowd.js"] = (STATIC / "crowd.js").read_bytes()
    return files


def save(files: Files, folder: Path) -> None:
    """Only into a folder of its own: whatever lies beside the page would be published with it."""
    if folder.is_file():
        raise Refusal(_("{path} is a file. Name a new or an empty folder.").format(path=folder))
    folder.mkdir(parents=True, exist_ok=True)
    # Hidden files are a web host's or the system's own, such as .git.
    present = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
    if present and "firmware.js" not in present:
        raise Refusal(
            _(
                "{folder} holds other files, which would be published with the page. Name a new or "
                "an empty folder."
            ).format(folder=folder)
        )
    for name in sorted(
        files, key=lambda name: name != "firmware.js"
    ):  # it marks the folder as ours
        write_atomically(folder / name, files[name])
