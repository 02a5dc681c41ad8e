"""Makes the register from the reads and the notes, whichever laptops they came from."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from larpbadge.game.cast import name_key
from larpbadge.record.folder.index import Index
from larpbadge.record.folder.notes import Note
from larpbadge.record.folder.reads import RoleSummary, named, rank
from larpbadge.record.identity import UNSEALED, Naming
from larpbadge.record.model import Chip, Holding, Person, Read, Register
from larpbadge.record.tamper import Sign

Key = tuple[str, str]  # of a holding: its chip and its start
Notes = defaultdict[str, list[Note]]  # by kind, oldest first


def rebuild(index: Index) -> Register:
    notes: Notes = defaultdict(list)
    listed = (note for name in sorted(index.notes) for note in index.notes[name])
    for note in sorted(listed, key=lambda note: note["at"]):
        notes[note["kind"]].append(note)
    holdings = _holdings(index, notes)
    book = Register(laptops=notes["laptop"])
    book.damaged = [file for file in index.damaged if not _place_damaged(file, holdings)]
    book.holdings = sorted(_settle_chips(holdings, notes), key=lambda h: (h.stamp, h.chip_id))
    _number_chips(book, notes)
    _gather_people(book, notes)
    for person in book.people:
        _choose_home(person)
    book.holdings = [holding for holding in book.holdings if not _overtaken(holding)]
    for person in book.people:
        person.holdings = [holding for holding in person.holdings if not _overtaken(holding)]
    _mark_signs(book, holdings, notes)
    _mark_returns(holdings, notes)
    stamps = [each[-1]["at"] for each in notes.values() if each]
    stamps += [read.summary["at"] for holding in book.holdings for read in holding.reads]
    book.latest = max(stamps, default=0)
    return book


def _about(holdings: dict[Key, Holding], notes: list[Note]) -> Iterator[tuple[Holding, Note]]:
    for note in notes:
        if holding := holdings.get((note["chip"], note["start"])):
            yield holding, note


def _unread_roles(issue: Note) -> list[RoleSummary]:
    """Who was put on a badge of which there is no read."""
    return [
        RoleSummary(
            slot=slot,
            namings=[naming],
            player=issue["player"],
            present=True,
            played=False,
            state=issue.get("state"),
            conditions=[],
            changed=0,
        )
        for slot, naming in enumerate(issue["cast"])
    ]


def _holdings(index: Index, notes: Notes) -> dict[Key, Holding]:
    holdings: dict[Key, Holding] = {}
    for note in notes["issue"]:
        holding = Holding(note["chip"], note["start"], note["number"], note["at"])
        holding.roles, holding.board = _unread_roles(note), note.get("board")
        holding.loads, holding.issue = note.get("loads", []), note.get("issue")
        holdings[note["chip"], note["start"]] = holding
    # A read of format 1 names its issue, which places it even if damage took its first event.
    starts = {(note["chip"], note.get("issue")): note["start"] for note in notes["issue"]}
    for file in sorted(index.reads, key=lambda file: file.startswith("other/")):
        if (summary := index.reads[file]["summary"]) is None:
            continue
        key = summary["chip"], summary["start"]
        if key not in holdings and summary["issue"]:
            key = summary["chip"], starts.get((summary["chip"], summary["issue"]), summary["start"])
        if key not in holdings and not file.startswith("other/"):
            holdings[key] = Holding(*key, stamp=summary["since"])
        if key in holdings:
            holdings[key].reads.append(Read(file, summary, index.reads[file]["file"] is None))
    for holding in holdings.values():
        holding.reads.sort(key=lambda read: (rank(read.summary), not read.lost))
        for read in holding.reads:
            holding.board = read.summary["board"] or holding.board
        if read_ := holding.playable or holding.last:
            holding.roles = read_.summary["roles"] or holding.roles
            holding.number = read_.summary["number"] or holding.number
    return holdings


def _place_damaged(file: str, holdings: dict[Key, Holding]) -> bool:
    """No older read may pass for a damaged last one. False if the file is of no known badge."""
    if (name := named(file)) is None:
        return False
    for holding in holdings.values():
        same_game = holding.start == name.start if name.start else holding.issue == name.issue
        if holding.chip_id != name.chip or not same_game:
            continue
        last = holding.last
        # A read of format 1 has no stamp in its name, and is older than any that has.
        if last and not last.lost and (last.summary["at"] < name.at or ".earlier" in last.file):
            holding.reads.append(Read(file, last.summary, lost=True))
        return True
    return False


def _sighted(holding: Holding) -> int:
    """The stamp of its last read by cable."""
    return max((each.summary["at"] for each in holding.reads if not each.summary["by"]), default=0)


def _settle_chips(holdings: dict[Key, Holding], notes: Notes) -> list[Holding]:
    """Find what each chip holds now, and leave out the loads that never reached theirs."""
    seen = {holding for holding, _ in _about(holdings, notes["seen"])}
    for holding in holdings.values():
        if holding.reads or holding in seen:
            holding.status = "held"
        if holding in seen and not holding.reads and holding.roles:
            holding.roles[0]["played"] = True  # for all that anyone can tell
    for holding, note in _about(holdings, notes["ended"]):
        if holding.status == "held":
            holding.status, holding.back_at = note["how"], note["at"] // 1000
    for holding, note in _about(holdings, notes["erasing"]):
        holding.erasing = note["how"] if note["at"] > _sighted(holding) else None
    on_chip: dict[str, Holding] = {}
    sighted: dict[str, int] = {}
    for holding in sorted(holdings.values(), key=lambda h: (_sighted(h) or h.stamp, h.stamp)):
        if holding.status != "loading":
            sighted[holding.chip_id] = _sighted(holding)
        if holding.status == "held":
            if earlier := on_chip.get(holding.chip_id):
                earlier.status, earlier.back_at = "reissued", holding.since
            on_chip[holding.chip_id] = holding
    missed = {holding for holding, _ in _about(holdings, notes["missed"])}
    return [
        holding
        for holding in holdings.values()
        if holding.status != "loading"
        or not (holding in missed or sighted.get(holding.chip_id, 0) > holding.stamp)
    ]


def _number_chips(book: Register, notes: Notes) -> None:
    given = [(note["at"], note["chip"], note["number"], 1) for note in notes["issue"]]
    given += [(note["at"], note["chip"], note["number"], note["code"]) for note in notes["chip"]]
    for holding in book.holdings:
        for summary in (read.summary for read in holding.reads if read.summary["number"]):
            given.append((summary["at"], holding.chip_id, summary["number"], summary["code"]))
    for _at, chip_id, number, code in sorted(given):
        book.chips[chip_id] = Chip(number, max(code, book.code(chip_id)))
        book.numbers.add(number)


def _spread_old_renames(names: dict[str, list[Naming]]) -> None:
    """Version 1.0 gave no ids. Its rename on one badge also renames those that came before."""
    old = [each for lasting, each in names.items() if lasting.startswith(UNSEALED)]
    renames = [
        pair for each in old for pair in pairwise(each) if pair[0]["name"] != pair[1]["name"]
    ]
    for was, now in sorted(renames, key=lambda pair: pair[1]["at"]):
        for namings in old:
            last = namings[-1]
            if last["name"] == was["name"] and last["at"] < now["at"]:
                namings.append(Naming(id=last["id"], name=now["name"], at=now["at"]))


def _names(book: Register, notes: Notes) -> dict[str, list[Naming]]:
    """Each id's namings, the present one last."""
    listed = [each for h in book.holdings for role in h.roles for each in role["namings"]]
    listed += [each for note in notes["rename"] + notes["paper"] for each in note["cast"]]
    names: dict[str, list[Naming]] = {}
    for naming in sorted(listed, key=lambda naming: naming["at"]):
        names.setdefault(naming["id"], []).append(naming)
    _spread_old_renames(names)
    return names


def _gather_people(book: Register, notes: Notes) -> None:
    """No two rows of a roster share a name, so ids with one present name are one character."""
    people: dict[str, Person] = {}
    for namings in sorted(_names(book, notes).values(), key=lambda each: each[-1]["at"]):
        present, key = namings[-1], name_key(namings[-1]["name"])
        person = people.setdefault(key, Person("", [], []))
        person.name = present["name"]
        person.namings.append(present)
        former = [each["name"] for each in namings if each["name"] != present["name"]]
        person.former = list(dict.fromkeys(person.former + former))
    book.people = list(people.values())
    by_id = {naming["id"]: person for person in book.people for naming in person.namings}
    for holding in book.holdings:
        holding.people = [by_id[role["namings"][-1]["id"]] for role in holding.roles]
        for person in dict.fromkeys(holding.people):
            person.holdings.append(holding)
    struck = {note["entry"] for note in notes["struck"]}
    for note in notes["paper"]:
        if note["entry"] not in struck:
            by_id[note["cast"][0]["id"]].paper.append(note)
    for note in notes["distinct"]:
        if note["id"] in by_id:
            by_id[note["id"]].distinct.add(name_key(note["name"]))


def _was_a_slip(holding: Holding, earlier: list[Holding]) -> bool:
    """Taken back unused, while an earlier badge has all the play or has turned up again."""
    if holding.on_chip or holding.own_plays or not holding.reads:
        return False
    return any(
        (each.played and not holding.played) or (each.on_chip and _sighted(each) > holding.stamp)
        for each in earlier
    )


def _standing(holding: Holding) -> tuple[bool, int]:
    """A card from a laptop that had not heard of the character yields to one with play on it."""
    unaware = bool(holding.last and holding.last.summary["new"]) and not holding.played
    return not unaware, holding.stamp


def _choose_home(person: Person) -> None:
    candidates = [
        holding
        for holding in person.holdings
        if holding.status != "loading"
        and (holding.person is person or holding.role_of(person)["played"])
    ]
    if any(holding.played for holding in candidates):
        candidates.sort(key=_standing)
    while candidates and _was_a_slip(candidates[-1], candidates[:-1]):
        candidates.pop()
    person.home = candidates[-1] if candidates else None
    own = [holding for holding in candidates if holding.person is person]
    for holding in own[:-1]:
        if holding.status == "held":
            holding.status = "replaced"


def _overtaken(holding: Holding) -> bool:
    """An unfinished check-in, after which the character went onto another badge."""
    home = holding.person.home if holding.person else None
    return holding.status == "loading" and home is not None and home.stamp > holding.stamp


def _mark_signs(book: Register, holdings: dict[Key, Holding], notes: Notes) -> None:
    """A sign stays on record, and follows the game to a replacement."""
    by_start: dict[str, list[Sign]] = defaultdict(list)
    for holding, note in _about(holdings, notes["sign"]):
        by_start[holding.start].append(Sign(note["sign"], note["at"] // 1000))
    for holding in book.holdings:
        found = [sign for start in (*holding.lineage, holding.start) for sign in by_start[start]]
        holding.signs = list({sign.kind: sign for sign in reversed(found)}.values())[::-1]


def _mark_returns(holdings: dict[Key, Holding], notes: Notes) -> None:
    """A badge that was handed back and has been played since is out again."""
    for holding, note in _about(holdings, notes["back"]):
        if holding.on_chip:
            is_back = note["back"] and holding.plays <= note["plays"]
            holding.back_at = note["at"] // 1000 if is_back else None
