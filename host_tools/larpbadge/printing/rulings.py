"""This game's clocks and rulings. The rulings that no setting changes come from the manual."""

from pathlib import Path
from typing import Any

from badge.settings import defaults
from larpbadge.language import tr
from larpbadge.printing import columns, prose
from larpbadge.printing.prose import Block
from larpbadge.printing.sheet import Run, Sheet
from larpbadge.printing.words import duration, term

Settings = dict[str, Any]
_MARKS = ("Our ruling:", "Наше решение:")


def _times(rules: str) -> dict[str, str]:
    house = {
        "coma_to_death": tr("A coma kills, without professional help", "Кома без врача убивает"),
        "fight_limit": tr("A fight is acted out for at most", "Драку отыгрывают не дольше"),
        "rest": tr("No attacking after a fight", "После драки нельзя нападать"),
    }
    sword = {
        "last_words": tr("Last words of the dying", "Последние слова умирающего"),
        "parry_within": tr("Time to begin a parry", "Время, чтобы начать защиту"),
        "cover_within": tr("Time to take cover from a shot", "Время, чтобы укрыться от выстрела"),
        "stay_down": tr("Someone knocked down stays down", "Сбитый с ног лежит"),
    }
    return {
        "light_to_heavy": tr(
            "A light wound turns heavy, unbandaged", "Лёгкое ранение без перевязки тяжелеет"
        ),
        "heavy_to_death": tr(
            "A heavy wound kills, unbandaged", "Тяжёлое ранение без перевязки убивает"
        ),
        **(house if rules != "sword" else {}),
        **(sword if rules != "house" else {}),
        "warn_before": tr("The badge warns before a deadline", "Бейдж предупреждает до срока за"),
    }


def _as_set(settings: Settings) -> dict[str, str]:
    """Each ruling that has a setting, as it stands in this game."""
    row, floor = term("row", settings["two_plus_two"]), settings["penta_floor"]
    blows, stun = duration(settings["blows_within"]), duration(settings["stun"])
    scratches, withdraw = settings["scratches_per_wound"], duration(settings["withdraw_within"])
    either = {
        "fighter_beats_cap": (
            tr(
                "Fighter, up or down, is applied after a child's cap and can exceed it.",
                "Боец, в плюс или в минус, применяется после детского предела и может его "
                "превысить.",
            ),
            tr(
                "A child's cap is applied last: Fighter cannot exceed it.",
                "Детский предел применяется последним: Боец его не превышает.",
            ),
        ),
        "double_bonus": (
            tr(
                "A first throw doubles the dice and the bonus.",
                "Первый бросок удваивает и кубики, и бонус.",
            ),
            tr(
                "A first throw doubles the dice but not the bonus.",
                "Первый бросок удваивает кубики, но не бонус.",
            ),
        ),
        "first_blood_torso": (
            tr(
                "At first blood, a loser who lost any limb row takes a heavy wound in the torso.",
                "Кто проиграл дуэль до первой крови и хоть одну конечность, тяжело ранен в корпус.",
            ),
            tr(
                "At first blood, the loser takes only a light wound, whatever limb rows were lost.",
                "Проигравший дуэль до первой крови ранен легко, даже если проиграл конечности.",
            ),
        ),
        "moves_return": (
            tr(
                "Counted moves come back for each new bout.",
                "Счётные приёмы восстанавливаются к каждому новому бою.",
            ),
            tr(
                "The uses of a counted move have to last the whole game.",
                "Запас счётных приёмов даётся на всю игру.",
            ),
        ),
        "stun": (
            tr(f"A stun lasts {stun}.", f"Оглушение длится {stun}."),
            tr(
                "A stun lasts until the player clears it.",
                "Оглушение длится, пока игрок его не снимет.",
            ),
        ),
        "withdraw_within": (
            tr(
                f"A wound entered by mistake can be withdrawn for {withdraw}, on record. "
                "A player cannot withdraw a cell or a throw.",
                f"На отмену раны, введённой по ошибке, есть {withdraw}; это записывается. "
                "Клетку или бросок сам игрок отменить не может.",
            ),
            tr(
                "Only a master can take back a wound entered by mistake.",
                "Рану, введённую по ошибке, отменяет только мастер.",
            ),
        ),
    }
    same_limb = settings["second_limb_hit"] == "same_limb"
    return {key: texts[not settings[key]] for key, texts in either.items()} | {
        "two_plus_two": tr(
            f"«2+2», the row of the left leg, is {row}.", f"«2+2», строка левой ноги, — это {row}."
        ),
        "penta_floor": tr(
            f"The owner of a Gold feint has at least {floor} in Penta, entered after all throwing.",
            f"У владельца золотого финта в Пенте не меньше {floor}; вписывается после бросков.",
        ),
        "blows_within": tr(
            f"All the blows must land within {blows}.", f"На все удары даётся {blows}."
        ),
        "second_limb_hit": tr(
            f"A second hit in {'the same' if same_limb else 'any'} limb is a heavy wound, "
            "even if the first has been bandaged.",
            f"Второе попадание в {'ту же' if same_limb else 'любую'} конечность — тяжёлое "
            "ранение, даже если первая рана перевязана.",
        ),
        "scratches_per_wound": tr(
            f"Scratches that make a light wound: {scratches}. The remainder carries over.",
            f"Царапин на одно лёгкое ранение: {scratches}. Остаток копится дальше.",
        ),
    }


def _item(settings: Settings, key: str, runs: list[Run]) -> Block:
    changed = settings[key] != defaults(settings["rules"])[key]
    runs = [Run(text, bold or changed) for text, bold in runs]
    return Block("item", "◆" if changed else "•", [*runs, Run(f" ({key})")])


def _blocks(source: Path, settings: Settings) -> list[Block]:
    blocks = [Block("h2", runs=[Run(tr("Times", "Сроки"))])]
    for key, name in _times(settings["rules"]).items():
        value = duration(settings[key])
        if not settings[key] and key in ("light_to_heavy", "heavy_to_death", "coma_to_death"):
            value = tr("never", "никогда")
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
    sheet = Sheet(title, tr("Rulings", "Решения по правилам"))
    sheet.masthead(
        tr(
            "Where the rules are silent or contradict themselves, the badge plays as below. These "
            "rulings are larpbadge's, not the authors'. In brackets is the setting in game.toml, "
            "and ◆ marks where this game differs from the usual. In a dispute, the master decides.",
            "Где правила молчат или противоречат себе, бейдж играет так, как написано ниже. Это "
            "решения larpbadge, а не авторов правил. В скобках — настройка в game.toml; знак ◆ "
            "стоит там, где эта игра отличается от обычной. В споре решает мастер.",
        )
    )
    columns.flow(sheet, columns.pieces(sheet, _blocks(source, settings), 10))
    return sheet
