"""A read of a badge, in words."""

from larpbadge.gate import console
from larpbadge.gate.readback import Visit
from larpbadge.language import tr


def _who(found: Visit) -> str:
    reading = found.reading
    if reading.character:
        player = reading.character.get("player")
        return str(reading.character["name"]) + (f" ({player})" if player else "")
    if reading.master:
        return console.master_name()
    if reading.files:
        return tr("the character cannot be read", "персонаж не читается")
    return tr("no character", "персонажа нет")


def _play(found: Visit) -> list[str]:
    reading = found.reading
    if reading.left is None:
        return []
    state = tr("State: ", "Состояние: ") + console.state_name(reading.state)
    if reading.dies_in is not None:
        clock = "{}:{:02}".format(*divmod(reading.dies_in, 60))
        state += tr(f"; dies in {clock} unless helped", f"; без помощи смерть через {clock}")
    armed, unarmed = reading.left["armed"], reading.left["unarmed"]
    return [
        state + ".",
        tr(
            f"Cells left: {armed} armed, {unarmed} unarmed.",
            f"Закрытых клеток: с оружием {armed}, без оружия {unarmed}.",
        ),
    ]


def _firmware(found: Visit) -> str:
    state = {
        "current": tr("current", "актуальная"),
        "newer": tr("newer than this tool", "новее этой программы"),
        "old": tr("old; a check-in updates it", "старая, обновится при регистрации"),
        "changed": tr("changed; a check-in restores it", "изменена, восстановится при регистрации"),
        "missing": tr("none; a check-in installs it", "нет, установится при регистрации"),
    }[found.firmware]
    board = tr(f" Board: {found.board}.", f" Плата: {found.board}.") if found.board else ""
    return tr("Firmware: ", "Прошивка: ") + f"{state}.{board}"


def _register(found: Visit) -> list[str]:
    holding, lines = found.holding, []
    if holding and not found.intact:
        name = holding.name or console.master_name()
        lines.append(
            tr(
                f"It was issued as {name}, and no longer holds that game. A check-in restores it.",
                f"Он был выдан как «{name}», но этой игры на нём больше нет. "
                "Её восстановит повторная регистрация.",
            )
        )
    elif holding and holding.status == "replaced":
        lines.append(
            tr(
                "This badge was replaced by another. Take it out of play with `larpbadge wipe`.",
                "Этот бейдж заменён другим. Выведите его из игры командой `larpbadge wipe`.",
            )
        )
    if found.backup and not found.intact:
        lines.append(
            tr(
                "What it holds is not one of this game's badges, and stays out of the report.",
                "Записанное на нём не относится к бейджам этой игры и в отчёт не попадёт.",
            )
        )
    if found.backup:
        lines.append(tr("Saved: ", "Сохранено: ") + str(found.backup))
    return lines


def describe(found: Visit) -> str:
    reading, lines = found.reading, _play(found)
    if reading.files:
        title = tr(f"Game: {reading.title}. ", f"Игра: {reading.title}. ") if reading.title else ""
        lines.append(title + tr("Events: ", "Событий: ") + f"{len(reading.journal)}.")
    if reading.damage:
        lines.append(
            tr("Damaged files: ", "Повреждённые файлы: ") + ", ".join(reading.damage) + "."
        )
    return console.paragraph(
        f"{console.badge_name(found.number, found.chip_id)}: {_who(found)}",
        *lines,
        _firmware(found),
        *console.battery_lines(found.battery),
        *console.sign_lines(found.signs),
        *_register(found),
    )
