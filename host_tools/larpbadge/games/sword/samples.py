"""Sword's part of what `larpbadge new` writes."""

from larpbadge.game.table_files import SampleCell, sample_csv
from larpbadge.games.sword.moves import KINDS, LEVELS, MOVE_COLUMNS
from larpbadge.language import _
from larpbadge.tables.words import YES_NO, Term

_STEEL, _SILVER, _GOLD = LEVELS.values()
_ATTACK = KINDS["attack"]

ROWS: tuple[dict[str, SampleCell], ...] = (
    {"level": _STEEL},
    {
        "military": YES_NO["yes"],
        "level": _SILVER,
        "dodge": "2",
        "left_hand": "1",
        "line": "1",
        "moves": Term("sample", "Désarmé 2"),
    },
    {
        "level": _GOLD,
        "false_attack": "1",
        "disarm": "1",
        "stun": "1",
        "line": "2",
        "moves": Term("sample", "Piqûre - Côté à droite 2, Piqûre à poitrine 1"),
    },
    {"line": "-1"},
    {"level": _STEEL},
    {"military": YES_NO["no"]},
)
_MOVES: tuple[tuple[SampleCell, ...], ...] = (
    (Term("sample", "Jambe à droite"), _ATTACK, _STEEL, Term("sample", "Quinte"), ""),
    (Term("sample", "Côté à gauche"), _ATTACK, _STEEL, Term("sample", "Prime"), ""),
    (Term("sample", "Bras à droite"), _ATTACK, _STEEL, Term("sample", "Seconde"), ""),
    (Term("sample", "Piqûre"), _ATTACK, _STEEL, Term("sample", "Sixte"), ""),
    (Term("sample", "Désarmé"), _ATTACK, _SILVER, Term("sample", "Volte"), ""),
    (
        Term("sample", "Piqûre - Côté à droite"),
        KINDS["feint"],
        _SILVER,
        "",
        Term("sample", "Beats Sixte: a heavy wound in the right side"),
    ),
    (
        Term("sample", "Piqûre à poitrine"),
        KINDS["unique"],
        _GOLD,
        Term("sample", "Piqûre à poitrine"),
        Term("sample", "Lethal. Answered in kind, the first attacker suffers"),
    ),
)


def moves() -> bytes:
    note = _(
        "A SAMPLE: only the moves in the rules' examples. The levels are our guess. "
        "Replace it with your game's table."
    )
    return sample_csv([[note, "", "", "", ""], list(MOVE_COLUMNS.values()), *_MOVES])
