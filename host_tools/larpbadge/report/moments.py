"""Every badge's events on one line of time, each once, and what was taken back marked."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from larpbadge.language import _
from larpbadge.record.archive import Record
from larpbadge.record.reading import Event, Reading
from larpbadge.report.telling import Teller, deadline_time

# Where event numbers are unique: a journal across its badges, or a branch that it no longer has.
Story = tuple[str, str]
REPLACED, ERASED = "replaced", "erased"


@dataclass(eq=False)
class Moment:
    record: Record
    event: Event
    story: Story
    text: str
    unix: int | None
    number: int  # of the badge on which it happened
    undone: str = ""  # why the event no longer counts
    notes: list[str] = field(default_factory=list)
    opponents: list[str] = field(default_factory=list)  # in a fight, as far as its badge knew
    dealer: str = ""  # of its wound
    is_death: bool = False
    partner: str = ""  # the helper or the patient of a treatment

    def __post_init__(self) -> None:
        event, ops = self.event, self.event.get("ops")
        self.kind = str(event["event"])
        self.who = str(event["character"] or holder(self.record))
        self.approximate = bool(event.get("approx"))
        # The names of the changes to the body.
        self.ops = (
            [op[0] for op in ops if isinstance(op, list) and op] if isinstance(ops, list) else []
        )

    @property
    def branch(self) -> str:
        return self.story[1]


def holder(record: Record) -> str:
    return record.holding.name or _("Master's badge")


def _mark_undone(moments: list[Moment]) -> None:
    """Newest first, because a void can itself be voided."""
    by_number = {(moment.story, moment.event["n"]): moment for moment in moments}
    for moment in reversed(moments):
        of = moment.event.get("of")
        target = by_number.get((moment.story, of)) if isinstance(of, int) else None
        if target is None or moment.undone:
            continue
        if moment.kind == "withdraw":
            target.undone = _("wound withdrawn by the player")
        elif moment.kind == "master" and moment.event.get("action") == "void":
            target.undone = _("voided by a master")
            moment.text += f" — {target.text[:1].lower()}{target.text[1:]}"


def _mark_deaths(moments: list[Moment]) -> None:
    """Under own rules an action can kill, and a timer can run out for someone already dead."""
    dead: dict[tuple[Story, str], bool] = {}
    for moment in (each for each in moments if "state" in each.event):
        key, is_dead = (moment.story, moment.who), moment.event["state"] == "dead"
        is_news = "cause" in moment.event or not dead.get(key)
        moment.is_death = is_dead and is_news and moment.kind in ("deadline", "action")
        dead[key] = is_dead


def _mark_deadlines(moments: list[Moment]) -> None:
    """An unseen deadline is a question until it is answered. After a "yes" it never came."""
    asked: dict[tuple[Story, str], list[Moment]] = {}
    for moment in moments:
        pending, at = asked.setdefault((moment.story, moment.who), []), moment.event.get("at")
        if moment.kind == "deadline" and isinstance(at, int):
            if pending or moment.event.get("unseen"):
                pending.append(moment)
        elif moment.kind == "pocket" and moment.event.get("answer") == "no":
            del pending[:1]
        elif moment.kind == "pocket":
            for deadline in [] if moment.undone else pending:
                deadline.undone = _("taken back on the player's word")
            pending.clear()
        elif moment.event.get("state") not in (None, "dead"):
            pending.clear()  # playing on accepts it
    for deadline in (each for pending in asked.values() for each in pending):
        deadline.notes.append(_("passed unseen; the player has not answered"))


class _Directory:
    """Who was on which badge, and when."""

    def __init__(self, moments: list[Moment]) -> None:
        self._turns: dict[int, list[tuple[int, str]]] = defaultdict(list)
        self._paired: dict[tuple[str, int], str] = {}
        for moment in moments:
            self._turns[moment.number].append((moment.unix or 0, moment.who))
            if "pair" in moment.event:
                self._paired[str(moment.event["pair"]), moment.number] = moment.who
        for turns in self._turns.values():
            turns.sort()

    def name(self, number: object, moment: Moment) -> str:
        if not isinstance(number, int):
            return _("someone on paper")
        if paired := self._paired.get((str(moment.event.get("pair")), number)):
            return paired
        if not (turns := self._turns.get(number)):
            return _("badge {number}").format(number=number)
        after = bisect_right(turns, moment.unix or 0, key=lambda turn: turn[0])
        return turns[max(after - 1, 0)][1]


def _name_the_others(moments: list[Moment]) -> None:
    directory = _Directory(moments)
    for moment in moments:
        event = moment.event
        if "opponent" in event:
            numbers = (
                event["opponent"] if isinstance(event["opponent"], list) else [event["opponent"]]
            )
            moment.opponents = [directory.name(number, moment) for number in numbers]
        if moment.kind in ("offer", "treat"):
            moment.partner = "".join(moment.opponents[:1])
            moment.notes.append(_("patient: {name}").format(name=moment.partner))
        elif moment.kind in ("help", "action") and "pair" in event:
            moment.partner = "".join(moment.opponents[:1])
            moment.notes.append(_("by radio, from {name}").format(name=moment.partner))
        elif "by" in event and not isinstance(event["by"], str):  # as a text it is a fight's own
            moment.dealer = directory.name(event["by"], moment)
        elif len(moment.opponents) == 1:
            moment.dealer = moment.opponents[0]


def _events(record: Record, reading: Reading) -> Iterator[tuple[str, Event, int]]:
    """Each with its checksum, and the number of the badge that it happened on."""
    numbers = {each.index: each.load["number"] for each in reading.loadings}
    number = record.holding.number
    for index, (check, event) in enumerate(zip(reading.checks, reading.events, strict=True)):
        number = numbers.get(index, number)
        yield check, event, number


def _branches(records: list[Record]) -> Iterator[tuple[Record, Reading, Story, str]]:
    """Each read, with the story and the note for events that none before it has.

    The last read of a game's present badge comes first, since all else is a branch from it.
    """
    trunks: dict[str, Record] = {}
    for record in sorted(records, key=lambda record: record.holding.is_home):
        if record.reading:
            trunks[record.holding.story] = record
    for record in records:
        if record.reading and trunks[record.holding.story] is record:
            yield record, record.reading, (record.holding.story, ""), ""
    for record in records:
        if record.reading and trunks[record.holding.story] is not record:
            note = _("only on the badge that was replaced")
            yield record, record.reading, (record.holding.start, REPLACED), note
    for record in records:
        for reading in record.earlier:
            note = _("gone from the badge since an earlier read")
            yield record, reading, (record.holding.start, ERASED), note


def read_moments(records: list[Record], teller: Teller) -> list[Moment]:
    """In each journal's own order. Events that the badge in play no longer holds come last."""
    moments, seen = [], set()
    for record, reading, story, note in _branches(records):
        game = record.holding.story
        for check, event, number in _events(record, reading):
            if (game, check, event["n"]) in seen:
                continue
            seen.add((game, check, event["n"]))
            unix = deadline_time(event) if event["event"] == "deadline" else None
            moment = Moment(record, event, story, teller.tell(event), unix or event["unix"], number)
            moment.notes += filter(None, [note])
            moments.append(moment)
    _mark_undone(moments)
    _mark_deaths(moments)
    _mark_deadlines(moments)
    _name_the_others(moments)
    return moments
