"""The printed rules: one sheet for players, and one for masters that holds the secrets too."""

from collections.abc import Iterator
from typing import cast

from badge.games.own.keys import DEAD
from badge.games.own.types import Chance, Counter, Step
from badge.screen.words import clock
from larpbadge.game.options import duration_text
from larpbadge.games.own.folder import Folder
from larpbadge.games.own.printed import diagram
from larpbadge.games.own.printed.drawing import draw
from larpbadge.games.own.printed.wording import Wording
from larpbadge.games.own.reading.changes import ACTIVITIES
from larpbadge.games.own.rules import COMING_BACK, MONSTER, Rules, keys_in
from larpbadge.games.own.sentences.sums import LARGEST
from larpbadge.language import N_, _, pgettext
from larpbadge.printing import columns
from larpbadge.printing.part import Order
from larpbadge.printing.prose import Block
from larpbadge.printing.sheet import BOTTOM, GREY, INNER, MARGIN, Run, Sheet

_KINDS = {
    "die": N_("A die."),
    "bag": N_("A bag; what is drawn goes back."),
    "card": N_("A covered card; a cell opens once."),
}
_AID = {"bandage": N_("Bandaging"), "medic": N_("Professional help"), "heal": N_("Healing")}


def _item(label: str, text: str) -> Block:
    return Block("paragraph", runs=[Run(f"{label}. ", True), Run(text)])


def _section(title: str, items: list[Block]) -> list[Block]:
    return [Block("h2", runs=[Run(title)]), *items] if items else []


def _counter(words: Wording, counter: Counter) -> str:
    said = [_("Starts at {start}, unless your role says otherwise.").format(start=counter["start"])]
    if counter["max"] == ["start", counter["key"]]:
        said.append(_("Never above its start."))
    elif counter["max"] != LARGEST:
        said.append(_("At most {most}.").format(most=words.value(counter["max"])))
    if counter["min"] != 0:
        said.append(_("At least {least}.").format(least=words.value(counter["min"])))
    return " ".join(said)


def _chance(words: Wording, chance: Chance) -> str:
    said, face = [_(_KINDS[chance["kind"]])], 1
    numbered = chance["kind"] == "die" and all(type(r["count"]) is int for r in chance["results"])
    for result in chance["results"]:
        count = result["count"]
        share = f"{count} ×" if isinstance(count, int) else f"({words.value(count)}) ×"
        if numbered and isinstance(count, int):
            share = f"{face}–{face + count - 1}:" if count > 1 else f"{face}:"
            face += count
        steps = f" — {words.steps(result['do'])}" if result["do"] else ""
        said.append(f"{share} {result['label']}{steps}.")
    return " ".join(said)


def _changes(rules: Rules) -> Iterator[Block]:
    settings = rules.settings
    for start, end in cast(list[list[int]], settings.get("quiet", [])):
        span = _("From {start} to {end} every clock stands still.")
        yield _item(_("Quiet hours"), span.format(start=clock(start // 60), end=clock(end // 60)))
    for old, new in cast(list[list[str]], settings.get("rename", [])):
        yield _item(new, _("This game's word for «{old}».").format(old=old))
    if "off" in settings:
        off = cast(list[str], settings["off"])
        named = [ACTIVITIES[key].label() if key in ACTIVITIES else key for key in off]
        yield _item(_("Not played"), ", ".join(named) + ".")
    if "card_cells" in settings:
        yield _item(_("Cells on a side of the card"), str(settings["card_cells"]))
    for key, label in (
        ("concussion_lasts", _("A concussion wears off after")),
        ("bandage_lasts", _("A bandage holds for")),
    ):
        if key in settings:
            yield _item(label, duration_text(cast(int, settings[key])))
    for aid, role in cast(dict[str, str], settings.get("aid_roles", {})).items():
        yield _item(_(_AID[aid]), _("Needs the help of: {role}.").format(role=role))


def _blocks(order: Order, rules: Rules, secrets: bool) -> list[Block]:
    words = Wording(rules)
    kept = set() if secrets else rules.secrets

    def told(text: str, steps: list[Step], tests: object, instead: str = "") -> str:
        """Players are not told the workings of anything that touches a secret."""
        if kept & keys_in([list(rules.walk(steps)), tests]):
            return f"{instead} {_('The badge knows what follows.')}".strip()
        return text

    counters = [
        _item(each["label"], told(_counter(words, each), [], [each["min"], each["max"]]))
        for key, each in rules.counters.items()
        if key not in kept
    ]
    conditions = []
    has_monsters = any(MONSTER in each for each in order.cast.characters)
    for key, each in rules.conditions.items():
        text = words.life_of(key)
        if key not in kept and (key != COMING_BACK or has_monsters) and (text or key != DEAD):
            steps = each.get("on_start", []) + each.get("then", []) + each.get("on_end", [])
            trigger = rules.triggers.get(key)
            tests = [trigger["test"] if trigger else 0, each.get("lasts", 0)]
            conditions.append(
                _item(words.condition(key), told(text, steps, tests, each.get("text", "")))
            )
    actions = [
        _item(
            each["label"],
            told(words.action(each), each.get("do", []), each.get("when"), each.get("text", "")),
        )
        for each in rules.actions.values()
        if not each.get("hidden") and (secrets or not each.get("master"))
    ]
    chances = []
    for key, chance in rules.chances.items():
        counts = [result["count"] for result in chance["results"]]
        chances.append(
            _item(chance["label"], told(_chance(words, chance), [["draw", key]], counts))
        )
    return [
        *_section(pgettext("the printed rules", "Counters"), counters),
        *_section(pgettext("the printed rules", "Conditions"), conditions),
        *_section(pgettext("the printed rules", "Actions"), actions),
        *_section(pgettext("the printed rules", "Chance"), chances),
        *_section(pgettext("the printed rules", "Also in this game"), list(_changes(rules))),
    ]


def _sheet(order: Order, title: str, lead: str, secrets: bool) -> Sheet:
    rules = order.game.part(Folder).rules
    sheet = Sheet(order.game.title, title)
    sheet.masthead(lead)
    pieces = columns.pieces(sheet, _blocks(order, rules, secrets), 10)
    columns.flow(sheet, pieces)
    height, _cut = columns.balanced(pieces)
    sheet.top = sheet.top + height + 4 if sheet.pdf.page == 1 else BOTTOM
    if trees := diagram.trees(rules, secrets):
        sheet.need(40)
        sheet.label((MARGIN, sheet.top, INNER, 7), _("What leads to what"), 13, bold=True)
        legend = sheet.wrap(_(diagram.LEGEND), INNER, 8.5)
        sheet.top = sheet.write(MARGIN, sheet.top + 7, legend, 8.5, GREY) + 3
        for tree in trees:
            draw(sheet, tree)
    return sheet


def for_players(order: Order) -> Sheet:
    lead = _("The badge keeps the counts and the timers. Choose an action, and hold B to take it.")
    return _sheet(order, _("This game's rules"), lead, secrets=False)


def for_masters(order: Order) -> Sheet:
    lead = _("For masters only: it shows what is hidden from players.")
    return _sheet(order, _("The rules in full"), lead, secrets=True)
