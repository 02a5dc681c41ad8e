"""This game's clocks and rulings. The rulings that no setting changes come from the manual."""

from collections.abc import Mapping

from badge.settings import defaults
from larpbadge import rulesets
from larpbadge.game.folder import Game
from larpbadge.language import N_, _
from larpbadge.printing import columns, prose
from larpbadge.printing.part import Order, Part
from larpbadge.printing.prose import Block
from larpbadge.printing.sheet import Run, Sheet
from larpbadge.printing.words import capital, duration

_MARK = N_("Our ruling:")  # how the manual begins each one
_OFF_AT_ZERO = ("light_to_heavy", "heavy_to_death", "coma_to_death")


def _item(game: Game, key: str, runs: list[Run]) -> Block:
    now: Mapping[str, object] = game.settings
    usual: Mapping[str, object] = defaults(game.settings["rules"])
    changed = now[key] != usual[key]
    runs = [Run(text, bold or changed) for text, bold in runs]
    return Block("item", "◆" if changed else "•", [*runs, Run(f" ({key})")])


def _times(game: Game, parts: list[Part]) -> list[Block]:
    names = {
        "light_to_heavy": _("A light wound turns heavy, unbandaged"),
        "heavy_to_death": _("A heavy wound kills, unbandaged"),
        **{key: name for part in parts for key, name in part.times().items()},
        "warn_before": _("The badge warns before a deadline"),
    }
    blocks = [Block("h2", runs=[Run(_("Times"))])]
    for key, name in names.items():
        seconds = game.settings[key]
        value = _("never") if key in _OFF_AT_ZERO and not seconds else duration(seconds)
        blocks.append(_item(game, key, [Run(f"{name}: "), Run(value, True)]))
    return blocks


def _withdrawal(seconds: int) -> str:
    if not seconds:
        return _("Only a master can take back a wound entered by mistake.")
    return _(
        "A wound entered by mistake can be withdrawn for {withdraw}, on record. A player "
        "cannot withdraw a cell or a throw."
    ).format(withdraw=duration(seconds))


def _rulings(game: Game, parts: list[Part]) -> list[Block]:
    as_set = {"withdraw_within": _withdrawal(game.settings["withdraw_within"])}
    for part in parts:
        as_set |= part.rulings()
    blocks: list[Block] = []
    waiting: dict[str, Block] = {}  # headings, until a ruling stands under them
    for block in prose.read(prose.manual("rules"), game.settings["rules"]):
        if block.kind in ("h2", "h3"):
            waiting = {**(waiting if block.kind == "h3" else {}), block.kind: block}
        elif block.kind == "item" and block.runs[0].text in (_MARK, _(_MARK)):
            blocks += waiting.values()
            waiting = {}
            keys = [key for code in block.codes if (key := code.split()[0]) in as_set]
            if keys:
                blocks.append(_item(game, keys[0], [Run(as_set[keys[0]])]))
            else:
                blocks.append(Block("item", "•", [Run(capital(block.text.partition(": ")[2]))]))
    return blocks


def rulings(order: Order) -> Sheet:
    game = order.game
    parts = [module.Paper(game) for module in rulesets.parts(game.settings["rules"], "paper")]
    sheet = Sheet(game.title, _("Rulings"))
    sheet.masthead(
        _(
            "Where the rules are silent or contradict themselves, the badge plays as below. These "
            "rulings are larpbadge's, not the authors'. In brackets is the setting in game.toml, "
            "and ◆ marks where this game differs from the usual. In a dispute, the master decides."
        )
    )
    columns.flow(sheet, columns.pieces(sheet, _times(game, parts) + _rulings(game, parts), 10))
    return sheet
