"""Boards from the shop: preparing them and testing them."""

import tempfile
from pathlib import Path

from flask import Blueprint

from larpbadge.desk import library
from larpbadge.desk.frame import show
from larpbadge.desk.transfer import upload
from larpbadge.desk.views.settings import fields
from larpbadge.desk.wording import in_page_terms
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.files import MEGABYTE, write_atomically
from larpbadge.language import NP_, _
from larpbadge.loopback import body
from larpbadge.usb import drivers
from larpbadge.usb.flash import images
from larpbadge.usb.progress import stage_name

view = Blueprint("boards", __name__)

_LARGEST_IMAGE = 16 * MEGABYTE
# The self-test names its checks in English, for the developers.
_CHECKS = {
    "panel": NP_("a check", "screen"),
    "button A": NP_("a check", "button A"),
    "button B": NP_("a check", "button B"),
    "button C": NP_("a check", "button C"),
    "battery": NP_("a check", "battery"),
    "flash": NP_("a check", "storage"),
    "sleep": NP_("a check", "sleep"),
    "dice": NP_("a check", "dice"),
    "heap": NP_("a check", "memory"),
    "deep sleep": NP_("a check", "deep sleep"),
    "self-test": NP_("a check", "the test itself"),
}


def _check_name(name: str) -> str:
    return _(_CHECKS.get(name, name))


@view.get("/boards")
def boards() -> str:
    here().gate.hold_off()
    every = [field for section in fields(here().game()).values() for field in section]
    return show(
        "boards",
        boards=here().workshop.boards(),
        board=next(field for field in every if field.setting.key == "board"),
        image=here().workshop.image,
        addresses={images.title(chip): images.address(chip) for chip in images.BUILDS},
        drivers=drivers.advice(),
        largest=_LARGEST_IMAGE,
        stage_name=stage_name,
        check_name=_check_name,
        in_page_terms=in_page_terms,
    )


def _port() -> str:
    port = str(body().get("port"))
    if port not in here().gate.attached():
        raise Refusal(_("That badge has been unplugged."))
    return port


@view.post("/api/boards/prepare")
def prepare() -> dict[str, str]:
    here().workshop.prepare(_port(), here().game(), erase=body().get("erase") is True)
    return {}


@view.post("/api/boards/prepare_all")
def prepare_all() -> dict[str, str]:
    workshop, game, present = here().workshop, here().game(), here().gate.attached()
    for port, task in workshop.boards().items():
        if port in present and not (task and (task.flashed or task.report or task.question)):
            workshop.prepare(port, game)
    return {}


@view.post("/api/boards/test")
def self_test() -> dict[str, str]:
    here().workshop.self_test(_port())
    return {}


@view.post("/api/boards/dismiss")
def dismiss() -> dict[str, str]:
    here().workshop.dismiss(str(body().get("port")))
    return {}


@view.post("/api/boards/image")
def take_image() -> dict[str, str]:
    _name, data = upload(_LARGEST_IMAGE)
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, "image.bin")
        draft.write_bytes(data)
        try:
            chip = images.read(draft).chip
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(str(draft), _("The file"))) from None
    kept = library.folder() / f"micropython-{chip}.bin"
    write_atomically(kept, data)
    image = here().workshop.image = images.read(kept)
    return {"said": images.version_warning(image) or _("Saved")}
