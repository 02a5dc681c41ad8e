"""One journal event in words. Nothing in an event is trusted to have its usual shape."""

import json
from collections.abc import Callable
from typing import Any

from badge.games.house.card import COLUMNS
from badge.games.sword.rules.dice import ROWS
from larpbadge.language import _, pgettext, tr
from larpbadge.printing.words import capital, duration, heading, stamp, term
from larpbadge.record.reading import Event

MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError)
_ENVELOPE = {"event", "n", "t", "approx", "who", "boot", "act", "pair", "unix", "character"}


def details(event: Event) -> str:
    """The event's own keys, as they are stored."""
    own = ((key, value) for key, value in event.items() if key not in _ENVELOPE)
    return ", ".join(f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in own)


def deadline_time(event: Event) -> int | None:
    """The Unix time of the deadline that an event speaks of."""
    try:
        return int(event["unix"] - event["t"] + event["at"])
    except MISSHAPEN:
        return None


def row_name(row: Any) -> str:
    return term("row", ROWS[row] if isinstance(row, int) else row)


def _op(name: str, detail: Any = None) -> str:
    if name == "duel" and len(detail) == 1:
        name = "light"
    if name == "clock":
        said = duration(detail)
    elif name == "finish":
        said = term("cause", detail) if detail and detail != "finished" else ""
    elif isinstance(detail, list):
        said = ", ".join(term("place", place) for place in detail if place)
    else:
        said = term("place", detail) if detail else ""
    return f"{term('op', name)} ({said})" if said else term("op", name)


def _ops(event: Event) -> str:
    return ", ".join(_op(*op) for op in event["ops"] if op[0] != "rest")


def _harm(event: Event) -> str:
    harm = _ops(event) if event.get("ops") else ""
    return _(". Takes: {harm}").format(harm=harm) if harm else ""


def _results(event: Event) -> str:
    parts = []
    if (dealt := event.get("dealt")) is not None:
        parts.append(_("dealt ") + f"{dealt} ({term('harm', dealt)})")
    if (told := event.get("told")) is not None:
        parts.append(_("was told {told}").format(told=told))
    return ", ".join(parts)


def _reveal(event: Event) -> str:
    row, column = divmod(event["cell"], COLUMNS)
    return _("{side}, row {row}, cell {column}: opened {value}").format(
        side=heading(event["side"]), row=row + 1, column=column + 1, value=event["value"]
    )


def _shift(event: Event) -> str:
    by = {
        "fighter": _("Fighter"),
        "opening": _("The opening"),
        "helpers": _("Children help"),
    }[event["by"]]
    return f"{by}: {_results(event)}"


def _duel_start(event: Event) -> str:
    parts = [f"{term('fight', 'duel')}, {term('terms', event['terms'])}"]
    parts.append(_("throws first") if event["first"] else _("the opponent throws first"))
    return "; ".join(parts + [_("real dice")] * bool(event.get("real")))


def _throw(event: Event) -> str:
    what = _("Parry throw") if event.get("parry") else _("Throw")
    real = _(" (real dice)") if event.get("real") else ""
    return f"{what}: {' '.join(map(str, event['dice']))}{real}"


def _whose(event: Event) -> str:
    return {
        "me": _("Own feint"),
        "them": _("Opponent's feint"),
    }[event["by"]]


def _feint(event: Event) -> str:
    if event["feint"] == "stop":
        return _whose(event) + _(": no more")
    if event.get("passed"):
        lost = f" ({heading(event['feint'])})" if event["feint"] != "pass" else ""
        return _whose(event) + _(": a pass") + lost
    rows = ", ".join(map(row_name, event.get("rows") or []))
    return f"{_whose(event)}: {heading(event['feint'])}" + (f" ({rows})" if rows else "")


def _parry(event: Event) -> str:
    held = _("parried") if event["held"] else _("not parried")
    return f"{_whose(event)}: {heading(event['feint'])}, {held}"


def _verdict(event: Event) -> str:
    text = capital(term("result", event["result"]))
    total, theirs = event.get("total"), event.get("theirs")
    if isinstance(total, int) and isinstance(theirs, int):
        text += f", {total}\u00a0:\u00a0{theirs}"
    elif total:
        text += _(", total {total}").format(total=total)
    if event["event"] == "line_end":
        return text + (f". {capital(term('state', 'dying'))}" if event.get("ops") else "")
    return text + _harm(event)


def _deadline(event: Event) -> str:
    if event["state"] == "dead":
        return _("Death: ") + term("cause", event.get("cause"))
    return _("An untended light wound turned heavy")


def _pocket(event: Event) -> str:
    denied = event["answer"] == "no"
    when = stamp(deadline_time({**event, "at": event["at"] + (not denied)}))  # "yes" is 1 s before
    if denied:
        return _("Confirms that nobody helped before the deadline of {when}").format(when=when)
    what = term("op", event["answer"])
    return _("Says afterwards that before the deadline of {when} there was: {what}").format(
        when=when, what=what
    )


def _master(event: Event) -> str:
    action, what, value = event["action"], event.get("what"), event.get("value")
    if action == "void":
        done = _("voided event {number}").format(number=event["of"])
    elif action == "grant":
        if what == "level":
            value = term("level", value)
        elif isinstance(value, bool):
            value = _("yes") if value else _("no")
        done = f"{heading(what)} — {value}"
    elif action == "refill":
        done = _("restored spent cells and moves")
    elif action == "spare":
        done = _("the badge now plays {value}").format(value=event["value"])
    elif action in ("heal", "revive", "clock", "stop"):
        done = _ops(event) if event.get("ops") else term("op", action)
    else:
        raise KeyError(action)
    return _("Master: ") + done


def _fixed(english: str, russian: str) -> Callable[[Event], str]:
    """A teller that only fills the event's keys into a sentence."""
    return lambda event: tr(english, russian).format_map(event)


_TELLERS: dict[str, Callable[[Event], str]] = {
    "checkin": _fixed("Checked in", "Регистрация"),
    "update": _fixed("Checked in again; the game goes on", "Повторная регистрация, игра сохранена"),
    "replace": _fixed("Moved to a replacement badge", "Игра перенесена на другой бейдж"),
    "reveal": _reveal,
    "refill": lambda e: heading(e["side"]) + _(": refilled"),
    "shift": _shift,
    "round": lambda e: _("Round: ") + _results(e),
    "fight": lambda e: capital(_results(e) or _("over")) + _harm(e),
    "duel_start": _duel_start,
    "throw": _throw,
    "row": lambda e: f"{row_name(e['row'])}: {e['points'] or _('struck')}",
    "feint": _feint,
    "parry": _parry,
    "answer": _fixed("Answered the badge's question", "Ответ на вопрос бейджа"),
    "duel": _verdict,
    "line": _fixed("Die {die}, total {total}", "Кубик {die}, сумма {total}"),
    "line_end": _verdict,
    "move": _fixed("Used the move {name}; {left} left", "Приём «{name}», осталось {left}"),
    "bout": _fixed("A new bout: counted moves come back", "Новый бой: приёмы восстановлены"),
    "abandon": _fixed("Left unfinished", "Бой не закончен"),
    "wound": lambda e: capital(_ops(e) or _results(e)),
    "help": lambda e: capital(_ops(e)),
    "pause": _fixed("Paused the game", "Пауза"),
    "resume": _fixed("Resumed the game", "Конец паузы"),
    "withdraw": _fixed(
        "Withdrew the wound of event {of} as a mistake", "Рана из события {of} отменена как ошибка"
    ),
    "deadline": _deadline,
    "pocket": _pocket,
    "interrupt": _fixed(
        "A restart interrupted a running countdown", "Перезапуск бейджа прервал идущий таймер"
    ),
    "unlock": _fixed(
        "Master's menu opened with code no. {code}", "Меню мастера открыто кодом №\u00a0{code}"
    ),
    "wrong_code": _fixed(
        "A wrong master's code; no. {code} was due", "Неверный код мастера; нужен был №\u00a0{code}"
    ),
    "master": _master,
    "pair": _fixed("Paired by radio", "Бейджи соединились по радио"),
    "heard": _fixed("Heard from the opponent's badge", "Получено от бейджа противника"),
    "told": _fixed("Sent to the opponent's badge", "Отправлено бейджу противника"),
    "unpair": _fixed("Carried on by hand, without radio", "Дальше вручную, без радио"),
    "crash": _fixed("The firmware failed: {error}", "Сбой прошивки: {error}"),
    "hang": _fixed("The badge hung and restarted", "Бейдж завис и перезапустился"),
    "damage": lambda e: pgettext("telling", "Damaged files: ") + ", ".join(e["files"]),
    "seen": _fixed("Read a notice", "Уведомление прочитано"),
}


def tell(event: Event) -> str:
    """An event that is unknown, or of an unknown shape, is shown as it is stored."""
    try:
        return _TELLERS[event["event"]](event)
    except MISSHAPEN:
        return f"{event['event']} {details(event)}".strip()
