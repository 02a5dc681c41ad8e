"""The game's terms, times and durations, as the sheets and the report write them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from larpbadge.game.options import duration_text
from larpbadge.game.vocabulary import KINDS, LEVELS, ROSTER_COLUMNS
from larpbadge.language import _, tr

_TERMS: dict[str, Mapping[str, tuple[str, ...]]] = {
    "column": {**ROSTER_COLUMNS, "feints": ("feints", "Финты")},
    "level": {**LEVELS, "None": ("not a fencer", "не фехтует")},
    "move": KINDS,
    "harm": {
        "0": ("nothing", "ничего"),
        "1": ("concussion", "контузия"),
        "2": ("light wound", "лёгкое ранение"),
        "3": ("heavy wound", "тяжёлое ранение"),
        "4": ("coma", "кома"),
    },
    "row": {
        "pair": ("Pair", "Пара"),
        "set": ("Set", "Сэт"),
        "two_pairs": ("Two pairs", "Две пары"),
        "small_order": ("Small order", "Малый ордер"),
        "large_order": ("Large order", "Большой ордер"),
        "full": ("Full", "Фул"),
        "quatra": ("Quatra", "Кватра"),
        "penta": ("Penta", "Пента"),
        "pigas": ("Pigas", "Пигас"),
    },
    "terms": {
        "first_blood": ("to first blood", "до первой крови"),
        "classic": ("classic", "классическая"),
        "death": ("to the death", "до смерти"),
    },
    "place": {
        "left_leg": ("left leg", "левая нога"),
        "right_leg": ("right leg", "правая нога"),
        "right_arm": ("right arm", "правая рука"),
        "left_arm": ("left arm", "левая рука"),
        "torso": ("torso", "корпус"),
        "chosen": ("where the opponent says", "куда скажет противник"),
    },
    "state": {
        "unhurt": ("unhurt", "без ран"),
        "concussed": ("concussed", "контузия"),
        "light": ("lightly wounded", "лёгкое ранение"),
        "heavy": ("heavily wounded", "тяжёлое ранение"),
        "coma": ("in a coma", "кома"),
        "dying": ("dying", "при смерти"),
        "dead": ("dead", "смерть"),
    },
    "cause": {
        "bleed": ("bled to death", "кровопотеря"),
        "fade": ("coma, with no help", "кома без помощи"),
        "finished": ("finished off", "добивание"),
        "line": ("lost on the Line", "проигрыш на Линии"),
        "duel": ("finished off after a duel", "добивание после дуэли"),
        "None": ("cause not recorded", "причина не записана"),
    },
    "result": {
        "won": ("won", "победа"),
        "lost": ("lost", "поражение"),
        "draw": ("draw", "ничья"),
        "ended": ("ended by a Gold feint", "закончена золотым финтом"),
        "both": ("both die", "погибают оба"),
        "again": ("a tie, thrown again", "поровну, переброс"),
    },
    "fight": {
        "single": ("One on one", "Один на один"),
        "group": ("Group fight", "Коллективная драка"),
        "children": ("Children against an adult", "Дети против взрослого"),
        "helping": ("Helping an adult", "Помощь взрослому"),
        "adult": ("An adult against children", "Взрослый против детей"),
        "helped": ("An adult helped by children", "Взрослый с помощью детей"),
        "death": ("Death duel", "Поединок до смерти"),
        "house": ("Fight", "Драка"),
        "duel": ("Dice duel", "Дуэль"),
        "line": ("The Line", "Линия"),
    },
    "op": {
        "scratch": ("scratches", "царапины"),
        "light": ("light wound", "лёгкое ранение"),
        "duel": ("light wounds", "лёгкие ранения"),
        "heavy": ("heavy wound", "тяжёлое ранение"),
        "concussion": ("concussion", "контузия"),
        "coma": ("coma", "кома"),
        "finish": ("finished off", "добивание"),
        "stun": ("stunned", "оглушение"),
        "come_to": ("came to", "оглушение прошло"),
        "bind": ("bound", "связывание"),
        "untie": ("untied", "путы сняты"),
        "bandage": ("bandage", "перевязка"),
        "medic": ("professional help", "помощь врача"),
        "heal": ("healing", "излечение"),
        "rest": ("rest", "отдых"),
        "pause": ("pause", "пауза"),
        "resume": ("end of the pause", "конец паузы"),
        "revive": ("revived", "оживление"),
        "stop": ("clocks stopped", "таймеры остановлены"),
        "clock": ("clock set", "таймер задан"),
    },
}


def term(group: str, key: object) -> str:
    """A key's name. A key that a later firmware brings stands for itself."""
    both = _TERMS[group].get(str(key))
    return tr(*both[:2]) if both else str(key)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def heading(column: object) -> str:
    """A side of the card, a skill or a feint, by its name in the roster."""
    return capital(term("column", column).replace("_", " "))


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def duration(seconds: int) -> str:
    return (duration_text(seconds) if seconds else _("0 s")).replace(" ", "\u00a0")


def local(unix: Any) -> datetime | None:
    """This computer's local time, or None for what cannot be a time."""
    try:
        return datetime.fromtimestamp(unix)
    except (TypeError, ValueError, OverflowError, OSError):
        return None


def day(unix: Any) -> str:
    time = local(unix)
    return time.strftime(_("%Y-%m-%d")) if time else "?"


def clock(unix: Any) -> str:
    time = local(unix)
    return time.strftime("%H:%M:%S") if time else "?"


def stamp(unix: Any) -> str:
    return f"{day(unix)} {clock(unix)[:5]}" if local(unix) else "?"
