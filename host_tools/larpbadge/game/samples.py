"""What `larpbadge new` writes: game.toml with its comments, a roster and a table of moves."""

import csv
import io
import textwrap
from typing import Any

from badge.settings import defaults
from larpbadge.game import options
from larpbadge.game.config import FORMAT, PRESETS
from larpbadge.game.vocabulary import KINDS, LEVELS, MOVE_COLUMNS, ROSTER_COLUMNS, STRENGTHS, YES_NO
from larpbadge.language import LANGUAGES, _, tr

_HOUSE = ("strength", "armed", "unarmed", "fighter", "adult")
_SWORD = ("military", "level", "dodge", "false_attack", "left_hand", "disarm", "stun", "line")
_COLUMNS = {"house": _HOUSE, "sword": (*_SWORD, "moves"), "both": (*_HOUSE, *_SWORD, "moves")}
_WORDS = {**YES_NO, **LEVELS, **STRENGTHS, **KINDS}

# A cell is a key of _WORDS, a pair of English and Russian, or itself.
Row = dict[str, str | tuple[str, str]]
# fmt: off
_CAST: tuple[Row, ...] = (
    {"name": ("Rook", "Грач"), "strength": "strong", "fighter": "yes", "adult": "no",
     "level": "steel"},
    {"name": ("Captain Valmont", "Капитан Вальмон"), "strength": "strong", "adult": "yes",
     "military": "yes", "level": "silver", "dodge": "2", "left_hand": "1", "line": "1",
     "moves": ("Désarmé 2", "Дезармэ 2")},
    {"name": ("Countess Zoë", "Графиня Зоэ"), "strength": "average", "adult": "yes",
     "level": "gold", "false_attack": "1", "disarm": "1", "stun": "1", "line": "2",
     "moves": ("Piqûre - Côté à droite 2, Piqûre à poitrine 1",
               "Пикюр - Котэ а друа 2, Пикюр а пуатрин 1")},
    {"name": ("Sparrow", "Воробей"), "strength": "weak", "adult": "no", "line": "-1"},
    {"name": ("The Miller", "Мельник"), "armed": "7/11/13/9/2", "unarmed": "25", "adult": "yes",
     "level": "steel"},
    {"name": ("Firefly", "Светлячок"), "strength": "average", "fighter": "yes", "adult": "no",
     "military": "no"},
)
_MOVES: tuple[tuple[str | tuple[str, str], ...], ...] = (
    (("Jambe à droite", "Жамб а друа"), "attack", "steel", ("Quinte", "Квинт"), ""),
    (("Côté à gauche", "Котэ а гош"), "attack", "steel", ("Prime", "Прим"), ""),
    (("Bras à droite", "Бра а друа"), "attack", "steel", ("Seconde", "Сегонд"), ""),
    (("Piqûre", "Пикюр"), "attack", "steel", ("Sixte", "Сикст"), ""),
    (("Désarmé", "Дезармэ"), "attack", "silver", ("Volte", "Вольт"), ""),
    (("Piqûre - Côté à droite", "Пикюр - Котэ а друа"), "feint", "silver", "",
     ("Beats Sixte: a heavy wound in the right side", "Обходит Сикст: тяжёлая рана в правый бок")),
    (("Piqûre à poitrine", "Пикюр а пуатрин"), "unique", "gold",
     ("Piqûre à poitrine", "Пикюр а пуатрин"),
     ("Lethal. Answered in kind, the first attacker suffers",
      "Смертелен. При ответе тем же страдает напавший первым")),
)
# fmt: on
_MOVES_NOTE = (
    "A SAMPLE: only the moves in the rules' examples. The levels are our guess. "
    "Replace it with your game's table.",
    "ОБРАЗЕЦ: только приёмы из примеров в правилах. Уровни указаны наугад. "
    "Замените таблицей своей игры.",
)


def _csv(rows: list[list[str | tuple[str, str]]], language: str) -> bytes:
    """As that language's Excel opens it on a double click: a BOM, and its own separator."""
    side = LANGUAGES.index(language)
    out = io.StringIO()
    csv.writer(out, delimiter=",;"[side]).writerows(
        [(_WORDS.get(cell, (cell, cell)) if isinstance(cell, str) else cell)[side] for cell in row]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


def roster(rules: str, language: str) -> bytes:
    keys = ("name", "player", *_COLUMNS[rules], "spare")
    rows: list[list[str | tuple[str, str]]] = [
        [(ROSTER_COLUMNS[key][0], ROSTER_COLUMNS[key][1]) for key in keys]
    ]
    return _csv(rows + [[row.get(key, "") for key in keys] for row in _CAST], language)


def moves(language: str) -> bytes:
    header: list[str | tuple[str, str]] = [(names[0], names[1]) for names in MOVE_COLUMNS.values()]
    return _csv([[_MOVES_NOTE, "", "", "", ""], header, *map(list, _MOVES)], language)


def is_sample(data: bytes) -> bool:
    """Is this a table as `new` wrote it? Git may have changed its line ends."""
    tables = [roster(rules, language) for rules in options.RULES for language in LANGUAGES]
    tables += map(moves, LANGUAGES)
    return data.splitlines() in [table.splitlines() for table in tables]


def _comment(english: str, russian: str) -> str:
    return textwrap.fill(tr(english, russian), 90, initial_indent="# ", subsequent_indent="# ")


def _heading(english: str, russian: str) -> str:
    return f"\n# ===== {tr(english, russian)} ====="


def game_toml(title: str, rules: str, language: str) -> bytes:
    """Its comments are in the language being spoken."""
    given = defaults(rules) | {"title": title, "language": language}
    blocks = [
        _comment(
            "The game's settings. Edit them in Notepad, then run `larpbadge check`. They reach a "
            'badge at its next check-in. Times are written as "15 min", "30 s", "1 h 30 min" or '
            '"off". OUR RULING marks what larpbadge decided where the rules are silent or unclear.',
            "Настройки игры. Правьте их в Блокноте и проверяйте командой `larpbadge check`. На "
            'бейдж они попадут при следующей загрузке. Время пишется так: "15 мин", "30 с", '
            '"1 ч 30 мин" или "нет". true — да, false — нет. Пометка НАШЕ РЕШЕНИЕ стоит там, где '
            "правила молчат или неясны и выбор сделан в larpbadge.",
        ),
        _comment("This folder's format. Do not change it.", "Формат этой папки. Не меняйте.")
        + f"\nformat = {FORMAT}",
    ]
    for heading, section in options.SECTIONS.items():
        blocks.append(_heading(*heading))
        for option in section:
            value: Any = given.get(option.key, "")
            if option.read in (options.duration, options.running_duration):
                value = options.duration_text(value)
            elif option.read is options.duration_or_auto:
                value = _("auto")
            comment = _comment(
                "OUR RULING. " * option.ruling + option.english,
                "НАШЕ РЕШЕНИЕ. " * option.ruling + option.russian,
            )
            blocks.append(f"{comment}\n{option.key} = {options.as_toml(value)}")
    return ("\n\n".join([*blocks, *_presets(), *_mappings()]) + "\n").encode("utf-8")


def _presets() -> list[str]:
    return [
        _heading("Strength", "Сила"),
        _comment(
            "OUR RULING: the rules give no mixes. armed is how many 0s, 1s, 2s, 3s and 4s a card "
            "has, 42 in all; unarmed is how many 1s. Add your own in the same way: "
            "[strength.giant].",
            "НАШЕ РЕШЕНИЕ: в правилах раскладов нет. armed — сколько на карточке нулей, единиц, "
            "двоек, троек и четвёрок, всего 42; unarmed — сколько единиц в бою без оружия. weak — "
            "слабый, average — средний, strong — сильный. Свои добавляйте так же: "
            '[strength."богатырь"].',
        ),
        *(
            f'[strength.{name}]\narmed = "{"/".join(map(str, preset["armed"]))}"\n'
            f"unarmed = {preset['unarmed'][1]}"
            for name, preset in PRESETS.items()
        ),
    ]


def _mappings() -> list[str]:
    ours = ", ".join(ROSTER_COLUMNS)
    both = ", ".join(f"{key} ({names[1]})" for key, names in ROSTER_COLUMNS.items())
    columns = [
        "[columns]",
        _comment(
            f"Ours on the left; your header, or the column's letter, on the right. Ours: {ours}. "
            "Remove the # to use an example.",
            f"Слева наше название, справа ваш заголовок или буква столбца. Наши: {both}. "
            "Чтобы пример заработал, уберите #.",
        ),
        _('# level = "Fencing"'),
        _comment(
            "Columns to skip, though they look like ours:",
            "Столбцы, которые похожи на наши, но читать их не нужно:",
        ),
        _('# ignore = ["Line"]'),
        _comment(
            'For a file with no header row (classic NIMS), its columns in order; "" skips one:',
            'Для файла без заголовков (старый НИМС) — столбцы по порядку; "" пропускает столбец:',
        ),
        '# order = ["name", "", "player", "strength"]',
    ]
    words = [
        "[words]",
        _comment(
            "Your words for yes, no, steel, silver, gold, or any strength above.",
            "Ваши слова вместо yes (да), no (нет), steel (сталь), silver (серебро), gold (золото) "
            "и любой силы из списка выше.",
        ),
        _('# yes = ["x"]'),
        _('# gold = ["master", "maestro"]'),
    ]
    return [
        _heading("Your own headers and words", "Свои заголовки и слова"),
        "\n".join(columns),
        "\n".join(words),
    ]
