"""The top-level keys of game.toml: what each means, and how its value is read and written."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from larpbadge.game.values import Words, whole_number
from larpbadge.game.vocabulary import YES_NO
from larpbadge.language import LANGUAGES, _, tr
from larpbadge.tables.mistakes import Mistake
from larpbadge.tables.text import clean, fold, quote

RULES = ("house", "sword", "both")
Reader = Callable[[Any], Any]

_LONGEST = 72 * 3600
_UNITS = {
    **dict.fromkeys(("h", "hr", "hour", "hours", "ч", "час", "часа", "часов"), 3600),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("м", "мин", "минута", "минуты", "минут", "минуту"), 60),
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("с", "сек", "секунда", "секунды", "секунд", "секунду"), 1),
}
_PART = r"([0-9]{1,7}(?:[.,][0-9]{1,2})?) ?([^\W\d]+)\.? ?"
_SWITCH = Words(YES_NO, {"yes": ["on", "вкл"], "no": ["off", "выкл"]})


@dataclass(frozen=True)
class Option:
    key: str
    read: Reader
    english: str
    russian: str
    ruling: bool = False


def as_toml(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def misfit(value: Any, english: str, russian: str) -> Mistake:
    shown = quote(value if isinstance(value, str) else as_toml(value))
    return Mistake(
        tr(f"{shown} does not fit. Write {english}.", f"{shown} не подходит. Напишите {russian}.")
    )


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise misfit(value, 'text in "quotes"', 'текст в "кавычках"')
    return value.strip()


def switch(value: Any) -> bool:
    if meaning := _SWITCH.get(str(value)):
        return meaning == "yes"
    raise misfit(value, "true or false", "true (да) или false (нет)")


def one_of(*choices: str) -> Reader:
    def read(value: Any) -> str:
        for choice in choices:
            if fold(str(value)) == fold(choice):
                return choice
        listed = ", ".join(map(as_toml, choices))
        raise misfit(value, f"one of: {listed}", f"одно из: {listed}")

    return read


def number(low: int, high: int) -> Reader:
    return lambda value: whole_number(str(value), low, high)


def duration(value: Any) -> int:
    """Seconds. A bare number other than 0 is refused: it could as well be minutes."""
    written = fold(str(value))
    if _SWITCH.get(written) == "no":
        return 0
    parts = re.findall(_PART, written) if re.fullmatch(f"(?:{_PART})+", written) else []
    if not parts or any(unit not in _UNITS for _, unit in parts):
        raise misfit(
            value,
            'a time with its unit, in quotes: "15 min", "30 s", "1 h 30 min" or "off"',
            'время с единицей, в кавычках: "15 мин", "30 с", "1 ч 30 мин" или "нет"',
        )
    seconds = round(sum(float(count.replace(",", ".")) * _UNITS[unit] for count, unit in parts))
    if seconds > _LONGEST:
        raise misfit(value, '"72 h" at most, or "off"', 'не больше "72 ч" или "нет"')
    return seconds


def running_duration(value: Any) -> int:
    if seconds := duration(value):
        return seconds
    raise misfit(value, '"1 s" at least', 'не меньше "1 с"')


def duration_or_auto(value: Any) -> int | None:
    """None leaves the clock to the rule set."""
    return None if fold(str(value)) in ("auto", "авто") else duration(value)


def duration_text(seconds: int) -> str:
    if not seconds:
        return _("off")
    if seconds % 60:
        return _("{seconds} s").format(seconds=seconds)
    return _("{minutes} min").format(minutes=seconds // 60)


def _code_page(value: Any) -> str:
    name = text(value)
    try:
        if name and len(b"\xe0\xe1".decode(name, "replace")) != 2:
            raise LookupError(name)
    except (LookupError, ValueError):
        raise misfit(
            value, '"", or a code page such as "cp1251"', '"" или кодировку, например "cp1251"'
        ) from None
    return name


# fmt: off
SECTIONS: dict[tuple[str, str], tuple[Option, ...]] = {
    ("The game", "Игра"): (
        Option("title", lambda value: clean(text(value)),
               "The game's name, on printed sheets and in the report.",
               "Название игры: для распечаток и хроники."),
        Option("rules", one_of(*RULES),
               '"house": fights with the card. "sword": duels, the Line, shots, bleeding wounds. '
               '"both": all of it.',
               '"house" — «Дом»: драки по карточке. "sword" — шпага: дуэли, Линия, стрельба, '
               'кровотечение. "both" — всё вместе.'),
        Option("language", one_of(*LANGUAGES),
               'The language of the badges and of this tool: "en" or "ru".',
               'Язык бейджей и программы: "ru" или "en".'),
    ),
    ("The roster", "Сетка ролей"): (
        Option("roster", text,
               'The roster\'s file, such as "cast.xlsx". Empty: the file in this folder called '
               "roster (.csv, .xlsx, .ods and so on).",
               'Файл сетки ролей, например "сетка.xlsx". Пусто — файл с именем roster в этой '
               "папке (.csv, .xlsx, .ods и т. д.)."),
        Option("sheet", text,
               "The sheet to read, if several look like a roster.",
               "Какой лист читать, если на сетку ролей похожи несколько."),
        Option("encoding", _code_page,
               'Only if names from a CSV come out garbled: its code page, such as "cp1250".',
               'Только если имена из CSV читаются неверно: его кодировка, например "cp1251".'),
    ),
    ("The badges", "Бейджи"): (
        Option("board", text,
               'The board of your badges: "t-display", "m5stickc-plus2", "c3-supermini", '
               '"devkit-oled", or one of your own in the folder boards.',
               'Плата ваших бейджей: "t-display", "m5stickc-plus2", "c3-supermini", '
               '"devkit-oled" или своя из папки boards.'),
        Option("oled", one_of("", "ssd1306", "sh1106"),
               'Only if an OLED shows noise or a shifted picture: "sh1106" or "ssd1306".',
               'Только если на OLED-экране шум или картинка сдвинута: "sh1106" или "ssd1306".'),
        Option("sound", switch,
               "May a badge with a buzzer make sounds?",
               "Можно ли бейджу с пищалкой подавать звук?"),
        Option("radio", switch,
               "May badges talk to each other by radio? Everything also works without it.",
               "Можно ли бейджам связываться по радио? Всё работает и без него."),
        Option("suggestions", switch,
               "In a duel, suggest which dice to keep and which row to fill?",
               "Подсказывать ли в дуэли, какие кости оставить и какую строку заполнить?"),
        Option("warn_before", duration,
               "How long before a wound worsens the badge warns of it.",
               "За сколько до ухудшения раны бейдж предупреждает."),
        Option("withdraw_within", duration,
               "How long a wound entered by mistake can be withdrawn, on record.",
               "Сколько времени можно отменить ошибочно введённую рану (с записью в журнале)."),
    ),
    ("House: the card", "«Дом»: карточка"): (
        Option("fighter_beats_cap", switch,
               "A child against an adult: true applies Fighter after the cap, so it can pass it; "
               "with false the cap comes last.",
               "Ребёнок против взрослого: true — Боец применяется после ограничения и может его "
               "превысить; false — ограничение применяется последним.", ruling=True),
        Option("fight_limit", duration,
               "How long a fight may be acted out.",
               "Сколько можно отыгрывать драку."),
        Option("rest", duration,
               "How long after a fight the unhurt may not start or join another.",
               "Сколько после драки уцелевшим нельзя нападать и вступать в новую."),
    ),
    ("Sword: duels and fists", "Шпага: дуэли и рукопашный бой"): (
        Option("double_bonus", switch,
               "A row made on the first throw has its dice doubled. Double its bonus too?",
               "За комбинацию с первого броска очки костей удваиваются. Удваивать ли и бонус?",
               ruling=True),
        Option("two_plus_two", one_of("pair", "two_pairs"),
               'Which row is "2+2", the left leg: "pair" or "two_pairs".',
               'Какая строка считается «2+2», левой ногой: "pair" (Пара) или "two_pairs" '
               "(Две пары).", ruling=True),
        Option("penta_floor", number(0, 99),
               "The least that the owner of a Gold feint scores in Penta. The rules print 25, "
               "though five 1s score 35.",
               "Минимум в Пенте у владельца золотого финта. В правилах напечатано 25, хотя пять "
               "единиц дают 35.", ruling=True),
        Option("first_blood_torso", switch,
               "To first blood: does a loser who lost a limb row take a heavy wound in the torso? "
               "As written, this nearly always fells the loser.",
               "До первой крови: получает ли проигравший тяжёлую рану в корпус, если уступил в "
               "строке конечности? По букве правил так выходит почти всегда.", ruling=True),
        Option("moves_return", switch,
               "Spoken fencing: do counted moves come back for every duel? With false they last "
               "the whole game.",
               "Палочковая модель: восстанавливаются ли приёмы к каждой дуэли? false — их запас "
               "дан на всю игру.", ruling=True),
        Option("parry_within", duration,
               "Spoken fencing: how soon a parry must start.",
               "Палочковая модель: за сколько нужно начать защиту."),
        Option("blows_within", duration,
               "Fists: the blows that knock someone down must all land within this time.",
               "Рукопашный бой: за какое время нужно нанести все удары, чтобы сбить с ног.",
               ruling=True),
        Option("stay_down", duration,
               "Fists: how long the fallen stays down.",
               "Рукопашный бой: сколько лежит сбитый с ног."),
        Option("cover_within", duration,
               "Shots: how soon one must take cover or shield someone.",
               "Стрельба: за сколько нужно укрыться или заслонить другого."),
        Option("stun", duration,
               'How long the stunned stay stunned. "off": until it is cleared.',
               'Сколько длится оглушение. "нет" — пока его не снимут.', ruling=True),
    ),
    ("Wounds", "Ранения"): (
        Option("light_to_heavy", duration_or_auto,
               'An unbandaged light wound turns heavy after this. "auto": 15 min, but never '
               'when rules = "house". "off": never.',
               'Через сколько лёгкая рана без перевязки становится тяжёлой. "авто" — 15 мин, '
               'а при rules = "house" никогда. "нет" — никогда.'),
        Option("heavy_to_death", duration_or_auto,
               'An unbandaged heavy wound kills after this. "auto": 60 min, but never when '
               'rules = "house". "off": never.',
               'Через сколько тяжёлая рана без перевязки убивает. "авто" — 60 мин, а при '
               'rules = "house" никогда. "нет" — никогда.'),
        Option("coma_to_death", duration,
               'A coma without professional help kills after this. "off": never.',
               'Через сколько кома без помощи врача убивает. "нет" — никогда.'),
        Option("last_words", running_duration,
               "How long someone finished off has for last words.",
               "Сколько времени у добитого на последние слова."),
        Option("second_limb_hit", one_of("any_limb", "same_limb"),
               'Which second hit makes a limb wound heavy: "any_limb" or "same_limb".',
               'Какое второе попадание делает рану тяжёлой: "any_limb" (в любую конечность) или '
               '"same_limb" (в ту же).', ruling=True),
        Option("scratches_per_wound", number(1, 99),
               "How many scratches make a light wound.",
               "Сколько царапин составляют лёгкую рану."),
    ),
}
# fmt: on
OPTIONS = {option.key: option for section in SECTIONS.values() for option in section}
