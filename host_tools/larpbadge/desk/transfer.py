"""Files on their way in from the browser, out to it, or to another program."""

import io
import os
import subprocess
import sys
from http import HTTPStatus
from pathlib import Path, PureWindowsPath

from flask import Response, abort, request, send_file

from larpbadge.errors import Refusal
from larpbadge.files import MEGABYTE, too_large
from larpbadge.language import _
from larpbadge.loopback import TYPES

_ENVELOPE = 10_000  # bytes that a form adds around its file
# A report or a chart holds users' text, so it runs as a site of its own, which cannot call us.
_ALONE = (
    "sandbox allow-scripts allow-modals; default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)


def upload(limit: int) -> tuple[str, bytes]:
    """The name and the content of the file that was sent. The name is never used as a path."""
    request.max_content_length = limit + _ENVELOPE
    if (request.content_length or 0) > request.max_content_length:
        raise too_large(Path(_("The file")), limit // MEGABYTE, _("MB"))
    sent = request.files.get("file") or abort(HTTPStatus.BAD_REQUEST)
    return PureWindowsPath(sent.filename or "").name, sent.read()


def standalone_page(html: str | bytes) -> Response:
    return Response(html, content_type=TYPES[".html"], headers={"Content-Security-Policy": _ALONE})


def download(name: str, data: bytes, attachment: bool = True) -> Response:
    kind = TYPES.get(Path(name).suffix, "application/octet-stream")
    response = send_file(io.BytesIO(data), kind.partition(";")[0], attachment, name)
    if not attachment:  # the page's own policy would also bind the browser's PDF viewer
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return response


def launch(path: Path) -> None:
    """As a double click on it would."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, path.resolve()], stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError:
        raise Refusal(_("No program here opens it. It is at {path}").format(path=path)) from None
