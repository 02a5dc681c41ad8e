"""The whole job at a glance: where each step stands, and which comes next."""

from flask import Blueprint

from larpbadge.desk import library
from larpbadge.desk.frame import show
from larpbadge.desk.views.editor import rules_editor
from larpbadge.desk.workplace import here
from larpbadge.errors import Refusal
from larpbadge.game.settings import describe_rules
from larpbadge.record import register

view = Blueprint("overview", __name__)


@view.get("/overview")
def overview() -> str:
    game = here().game()
    try:
        cast = game.cast()
    except Refusal:
        cast = None
    return show(
        "overview",
        cast=cast,
        rules=describe_rules(game.rules)[0],
        has_own_rules=rules_editor().path(game.path).exists(),
        issued=sum(holding.status == "held" for holding in register.holdings(game)),
        backup=next(iter(library.backups(game.path)), None),
    )
