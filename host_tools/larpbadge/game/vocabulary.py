"""The headers and words that tables use. Each lists English, then Russian, then other spellings."""

from larpbadge.language import tr

Names = dict[str, tuple[str, ...]]

ROSTER_COLUMNS: Names = {
    "name": ("name", "Персонаж", "character", "character name", "Имя персонажа"),
    "player": ("player", "Игрок", "player name", "Имя игрока"),
    "strength": ("strength", "Сила"),
    "armed": ("armed", "Бой с оружием", "С оружием"),
    "unarmed": ("unarmed", "Бой без оружия", "Без оружия"),
    "fighter": ("fighter", "Боец"),
    "adult": ("adult", "Взрослый"),
    "military": ("military", "Военный"),
    "level": ("level", "Шпага"),
    "dodge": ("dodge", "Уворот"),
    "false_attack": ("false_attack", "Ложные атаки", "Ложная атака"),
    "left_hand": ("left_hand", "Левая рука", "Владение левой рукой"),
    "disarm": ("disarm", "Обезоруживание"),
    "stun": ("stun", "Оглушение"),
    "line": ("line", "Линия"),
    "armed_grid": ("armed_grid", "Клетки с оружием"),
    "unarmed_grid": ("unarmed_grid", "Клетки без оружия"),
    "moves": ("moves", "Приёмы"),
    "spare": ("spare", "Запасной персонаж", "spare character", "Запасная роль"),
}
# These may as well be a person's name or a part in the plot, so they yield to the headers above.
VAGUE_NAME_HEADERS = ("Имя", "Nome", "Nom", "Nombre", "Роль", "role")

MOVE_COLUMNS: Names = {
    "name": ("move", "Приём", "name", "Название"),
    "kind": ("kind", "Вид", "Тип", "type"),
    "level": ("level", "Уровень", "Шпага"),
    "parry": ("parry", "Защита", "Парирование"),
    "effect": ("effect", "Эффект", "Результат"),
}

YES_NO: Names = {
    "yes": ("yes", "да", "y", "д", "true", "истина", "+", "1", "☑", "✓", "✔", "✅"),
    "no": ("no", "нет", "n", "н", "false", "ложь", "none", "-", "0", "☐"),
}
LEVELS: Names = {
    "steel": ("steel", "сталь", "стальная"),
    "silver": ("silver", "серебро", "серебряная"),
    "gold": ("gold", "золото", "золотая"),
}
STRENGTHS: Names = {
    "weak": ("weak", "слабый", "слабая"),
    "average": ("average", "средний", "средняя"),
    "strong": ("strong", "сильный", "сильная"),
}
KINDS: Names = {
    "attack": ("attack", "атака"),
    "feint": ("feint", "финт"),
    "defence": ("defence", "защита", "defense", "защитный финт"),
    "crown": ("crown", "коронный", "коронный удар", "crown blow"),
    "unique": ("unique", "уникальный", "уникальный удар", "unique blow"),
}

SILVER_FEINTS = ("dodge", "false_attack", "left_hand")
GOLD_FEINTS = ("disarm", "stun")


def label(names: Names, key: str) -> str:
    """A header or a word in the language being spoken. A game's own word is its own label."""
    return tr(*names[key][:2]) if key in names else key
