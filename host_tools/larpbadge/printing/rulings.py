"""This game's clocks and rulings. The rulings that no setting changes come from the manual."""

from pathlib import Path
from typing import Any

from badge.settings import defaults
from larpbadge.language import _, tr
from larpbadge.printing import columns, prose
from larpbadge.printing.prose import Block
from larpbadge.printing.sheet import Run, Sheet
from larpbadge.printing.words import duration, term

Settings = dict[str, Any]
_MARKS = ("Our ruling:", "Наше решение:")


def _times(rules: str) -> dict[str, str]:
    house = {
        "coma_to_death": _("A coma kills, without professional help"),
        "fight_limit": _("A fight is acted out for at most"),
        "rest": _("No attacking after a fight"),
    }
    sword = {
        "last_words": _("Last words of the dying"),
        "parry_within": _("Time to begin a parry"),
        "cover_within": _("Time to take cover from a shot"),
        "stay_down": _("Someone knocked down stays down"),
    }
    return {
        "light_to_heavy": _("A light wound turns heavy, unbandaged"),
        "heavy_to_death": _("A heavy wound kills, unbandaged"),
        **(house if rules != "sword" else {}),
        **(sword if rules != "house" else {}),
        "warn_before": _("The badge warns before a deadline"),
    }


def _as_set(settings: Settings) -> dict[str, str]:
    """Each ruling that has a setting, as it stands in this game."""
    row, floor = term("row", settings["two_plus_two"]), settings["penta_floor"]
    blows, stun = duration(settings["blows_within"]), duration(settings["stun"])
    scratches, withdraw = settings["scratches_per_wound"], duration(settings["withdraw_within"])
    either = {
        "fighter_beats_cap": (
            _("Fighter, up or down, is applied after a child's cap and can exceed it."),
            _("A child's cap is applied last: Fighter cannot exceed it."),
        ),
        "double_bonus": (
            _("A first throw doubles the dice and the bonus."),
            _("A first throw doubles the dice but not the bonus."),
        ),
        "first_blood_torso": (
            _("At first blood, a loser who lost any limb row takes a heavy wound in the torso."),
            _("At first blood, the loser takes only a light wound, whatever limb rows were lost."),
        ),
        "moves_return": (
            _("Counted moves come back for each new bout."),
            _("The uses of a counted move have to last the whole game."),
        ),
        "stun": (
            _("A stun lasts {stun}.").format(stun=stun),
            _("A stun lasts until the player clears it."),
        ),
        "withdraw_within": (
            _(
                "A wound entered by mistake can be withdrawn for {withdraw}, on record. A player "
                "cannot withdraw a cell or a throw."
            ).format(withdraw=withdraw),
            _("Only a master can take back a wound entered by mistake."),
        ),
    }
    same_limb = settings["second_limb_hit"] == "same_limb"
    return {key: texts[not settings[key]] for key, texts in either.items()} | {
        "two_plus_two": _("«2+2», the row of the left leg, is {row}.").format(row=row),
        "penta_floor": _(
            "The owner of a Gold feint has at least {floor} in Penta, entered after all throwing."
        ).format(floor=floor),
        "blows_within": _("All the blows must land within {blows}.").format(blows=blows),
        "second_limb_hit": tr(
            f"A second hit in {'the same' if same_limb else 'any'} limb is a heavy wound, "
            "even if the first has been bandaged.",
            f"Второе попадание в {'ту же' if same_limb else 'любую'} конечность — тяжёлое "
            "ранение, даже если первая рана перевязана.",
        ),
        "scratches_per_wound": _(
            "Scratches that make a light wound: {scratches}. The remainder carries over."
        ).format(scratches=scratches),
    }


def _item(settings: Settings, key: str, runs: list[Run]) -> Block:
    changed = settings[key] != defaults(settings["rules"])[key]
    runs = [Run(text, bold or changed) for text, bold in runs]
    return Block("item", "◆" if changed else "•", [*runs, Run(f" ({key})")])


def _blocks(source: Path, settings: Settings) -> list[Block]:
    blocks = [Block("h2", runs=[Run(_("Times"))])]
    for key, name in _times(settings["rules"]).items():
        value = duration(settings[key])
        if not settings[key] and key in ("light_to_heavy", "heavy_to_death", "coma_to_death"):
            value = _("never")
        blocks.append(_item(settings, key, [Run(f"{name}: "), Run(value, True)]))
    as_set = _as_set(settings)
    waiting: dict[str, Block] = {}  # headings, until a ruling stands under them
    for block in prose.read(source, settings["rules"]):
        if block.kind in ("h2", "h3"):
            waiting = {**(waiting if block.kind == "h3" else {}), block.kind: block}
        elif block.kind == "item" and block.runs[0].text in _MARKS:
            blocks += waiting.values()
            waiting = {}
            keys = [key for code in block.codes if (key := code.split()[0]) in settings]
            if keys:
                blocks.append(_item(settings, keys[0], [Run(as_set[keys[0]])]))
            else:
                text = block.text.partition(": ")[2]
                blocks.append(Block("item", "•", [Run(text[0].upper() + text[1:])]))
    return blocks


def rulings(title: str, source: Path, settings: Settings) -> Sheet:
    sheet = Sheet(title, _("Rulings"))
    sheet.masthead(
        _(
            "Where the rules are silent or contradict themselves, the badge plays as below. These "
            "rulings are larpbadge's, not the authors'. In brackets is the setting in game.toml, "
            "and ◆ marks where this game differs from the usual. In a dispute, the master decides."
        )
    )
    columns.flow(sheet, columns.pieces(sheet, _blocks(source, settings), 10))
    return sheet
