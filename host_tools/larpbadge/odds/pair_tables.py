"""One character against another, in words."""

from collections.abc import Iterable
from typing import Any

from larpbadge.language import tr
from larpbadge.odds.tables import Cell, Chance, Table, contest_name, number, simulated


def _row(name: str, chances: Iterable[float], places: int = 1) -> list[Cell]:
    return [name, *(Chance(chance, places) for chance in chances)]


def _ends(name: str, outcome: dict[str, Any], places: int = 1) -> list[Cell]:
    return _row(name, (outcome[end] for end in ("wins", "tie", "loses")), places)


def _arms(side: str) -> str:
    return tr("armed", "с оружием") if side == "armed" else tr("unarmed", "без оружия")


def _who_wins(pair: dict[str, Any]) -> Table:
    a, b = pair["names"]
    rows, notes = [], []
    for brawl in pair.get("brawls", ()):
        ours, theirs = brawl["sides"]
        armed = a if ours == "armed" else b
        mixed = tr(f"Brawl, only {armed} armed", f"Драка, с оружием только {armed}")
        rows.append(_ends(contest_name(ours) if ours == theirs else mixed, brawl))
    if "death_duel" in pair:
        rows.append(_ends(contest_name("death_duel"), pair["death_duel"]))
        notes.append(
            tr(
                "A brawl is won by whoever is hurt less. A tie in a death duel is two comas.",
                "В драке побеждает тот, кто меньше пострадал. Ничья в поединке — две комы.",
            )
            if pair["death_duel"]["rounds"]
            else tr(
                "A brawl is won by whoever is hurt less. A death duel would never end: neither "
                "can deal a 4.",
                "В драке побеждает тот, кто меньше пострадал. Поединок до смерти не закончится: "
                "никто не может нанести четвёрку.",
            )
        )
    if duel := pair.get("dice_duel"):
        rows.append(_ends(contest_name("dice_duel"), duel, 0))
        notes.append(simulated(duel))
        if duel["gold_feints"]["tie"] < 1:
            name = tr("Disarm or stun lands first", "Чей золотой финт пройдёт первым")
            rows.append(_ends(name, duel["gold_feints"]))
            notes.append(
                tr(
                    "Gold feints have a row of their own: there a tie is that all are parried.",
                    "Золотые финты — отдельной строкой: ничья в ней значит, что все парированы.",
                )
            )
    elif "dice_duel" in pair:
        notes.append(tr("A dice duel needs two fencers.", "Для дуэли нужны два фехтовальщика."))
    if "line" in pair:
        rows.append(_ends(contest_name("line"), pair["line"]))
        notes.append(tr("A tie on the Line kills both.", "Ничья на Линии — гибель обоих."))
    exact = tr("The rest is exact.", "Остальные числа точные.")
    notes.append(exact if duel else tr("Every figure is exact.", "Все числа точные."))
    header = ["", a, tr("Tie", "Ничья"), b]
    return Table(tr("Who wins", "Кто побеждает"), " ".join(notes), header, rows, "outcome")


def _house_harm(pair: dict[str, Any]) -> list[Table]:
    results = tr(
        "Nothing,Concussion,Light wound,Heavy wound,Coma", "Ничего,Контузия,Лёгкое,Тяжёлое,Кома"
    ).split(",")
    rows = [
        _row(tr(f"{name}, opponent {arms}", f"{name}, противник {arms}"), brawl["suffers"][who])
        for who, name in enumerate(pair["names"])
        for brawl in pair["brawls"]
        if brawl["sides"][0] == brawl["sides"][1]
        for arms in [_arms(brawl["sides"][0])]
    ]
    note = tr(
        "Fresh cards, one on one. A Fighter raises whenever allowed.",
        "Один на один, с нетронутыми карточками. Боец прибавляет всегда, когда можно.",
    )
    title = tr("What each suffers in a brawl", "Что получит каждый в драке")
    tables = [Table(title, note, ["", *results], rows, "harm")]
    duel = pair["death_duel"]
    if duel["rounds"]:
        rounds = number(duel["rounds"], 1)
        tables.append(
            Table(
                tr("What each suffers in a death duel", "Что получит каждый в поединке до смерти"),
                tr(
                    f"Armed. Rounds on average: {rounds}.",
                    f"С оружием. Раундов в среднем: {rounds}.",
                ),
                ["", *results],
                [_row(name, duel["suffers"][who]) for who, name in enumerate(pair["names"])],
                "harm",
            )
        )
    return tables


def _duel_harm(pair: dict[str, Any]) -> list[Table]:
    fencers = list(zip(pair["names"], pair["dice_duel"]["fencers"], strict=True))
    terms = {
        "first_blood": tr("first blood", "до первой крови"),
        "classic": tr("classic", "классическая"),
    }
    wounds = Table(
        tr("The worst wound in a dice duel", "Худшая рана в дуэли"),
        tr(
            "Simulated. A duel to the death wounds as a classic one does, and the winner may "
            "finish the loser off.",
            "Смоделировано. В дуэли до смерти раны как в классической, но могут и добить.",
        ),
        ["", *tr("Unhurt,Light wound,Heavy wound", "Без ран,Лёгкое,Тяжёлое").split(",")],
        [
            _row(f"{name}, {said}", costs["wounds"][key].values(), 0)
            for name, costs in fencers
            for key, said in terms.items()
        ],
        "wounds",
    )
    limbs = tr(
        "Left leg,Right leg,Right arm,Left arm,Mean total",
        "Левая нога,Правая нога,Правая рука,Левая рука,Средняя сумма",
    )
    lost = Table(
        tr("Limb rows lost in a dice duel", "Проигранные строки конечностей"),
        tr("Simulated, after feints.", "Смоделировано, после финтов."),
        ["", *limbs.split(",")],
        [
            [*_row(name, costs["loses_limb"].values(), 0), number(costs["points"], 0)]
            for name, costs in fencers
        ],
    )
    return [wounds, lost]


def pair_tables(pair: dict[str, Any]) -> list[Table]:
    house = _house_harm(pair) if "brawls" in pair else []
    return [_who_wins(pair), *house, *(_duel_harm(pair) if pair.get("dice_duel") else [])]
