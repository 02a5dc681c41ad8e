"""What travels between the desk and its agent on the chip. `onchip/agent.py` is the other end."""

import ast
import base64
import functools
import json
import zlib
from pathlib import Path, PurePosixPath
from typing import Any

from larpbadge.build.folders import Files as Files
from larpbadge.build.folders import digest as digest
from larpbadge.build.folders import folder_digest as folder_digest
from larpbadge.build.folders import unzip as unzip
from larpbadge.build.folders import zipped as zipped
from larpbadge.usb.link import CHUNK

AGENT = Path(__file__).parent / "onchip" / "agent.py"
PROBES = AGENT.with_name("probes.py")

# Strings that are common in journals, each sent as one byte.
# The line feed comes last, since the others are matched around it.
_PHRASES = (
    *(b'"event":"', b'"prev":"', b'"set":{"', b'"who":0', b'"boot":', b'"act+":{"', b'"act":'),
    *(b'"dice":[', b'"side":"', b'"cell":', b'"value":', b'"body":{', b'"ops":[', b'"state":"'),
    *(b'"approx":', b'"total":', b"armed", b"reveal", b"throw", b"null", b"......"),
    *(b'"n":', b'"t":', b'":"', b'","', b'":', b"\n"),
)
_TOKENS = (bytes([byte]) for byte in range(1, 32) if byte not in b"\x04\n\r")
PHRASES = list(zip(_PHRASES, _TOKENS, strict=False))


@functools.cache
def source(path: Path, function: str | None = None) -> str:
    """A MicroPython file, or one function of it, without comments, docstrings or annotations."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    tree.body = [
        node for node in tree.body[1:] if function is None or getattr(node, "name", "") == function
    ]
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            node.body = node.body[bool(ast.get_docstring(node)) :]
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree).replace("    ", " ").replace("\n\n", "\n") + "\n"


def deflated(code: str) -> str:
    """Code that unpacks and runs `code`, in little over half the time on the wire."""
    packed = base64.b64encode(zlib.compress(code.encode(), 9, wbits=12))
    stream = f"deflate.DeflateIO(io.BytesIO(binascii.a2b_base64({packed!r})))"
    return f"import binascii,deflate,io\nexec({stream}.read())"


def pack(files: Files) -> bytes:
    """One deflated stream of all the files, in base64, padded to whole chunks."""
    folders = {str(parent) for name in files for parent in PurePosixPath(name).parents} - {"."}
    parts = [f"{folder}\n".encode() for folder in sorted(folders)]
    # Like files side by side compress best.
    for name in sorted(files, key=lambda name: (PurePosixPath(name).suffix, name)):
        parts.append(f"{name} {len(files[name])}\n".encode() + files[name])
    packed = zlib.compress(b"".join(parts), 9, wbits=-13)
    return base64.b64encode(packed + bytes(-len(packed) % (CHUNK * 3 // 4)))


def _checked(data: bytes, check: bytes) -> bytes:
    if b"%08x" % zlib.crc32(data) != check:
        raise ValueError("garbled on the way")
    return data


def answer(output: bytes) -> Any:
    """The value that the agent's `answer` printed. ValueError if any of it was garbled."""
    return json.loads(_checked(output[:-8].lstrip(), output[-8:]).decode(errors="replace"))


def received(output: bytes) -> bytes:
    """The bytes that the agent's `send` printed. ValueError if any of them was garbled."""
    *lines, check = output.replace(b"\r", b"").split(b"\n")
    parts = []
    for line in lines:
        data = line[1:]
        if line.startswith(b"b"):
            data = base64.b64decode(data)
        else:
            for phrase, token in reversed(PHRASES):
                data = data.replace(token, phrase)
        parts.append(data)
    return _checked(b"".join(parts), check)
