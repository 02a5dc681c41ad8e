"""What a check-in asks before it loses or doubles anything. A flag or a button gives the answer."""

from pathlib import Path

from larpbadge.game.cast import Character
from larpbadge.gate.console import master_name, state_name, when
from larpbadge.language import _
from larpbadge.record.model import Holding, Person
from larpbadge.usb.problems import NeedsPermission


class Question(NeedsPermission):
    """`answers` labels each permission that lets the work go ahead, the likeliest first."""

    def __init__(self, reason: str, **answers: str) -> None:
        super().__init__(next(iter(answers)), reason)
        self.answers = answers
        if len(answers) > 1:
            ways = (f"\n  --{permission}: {label}" for permission, label in answers.items())
            self.args = (reason + _(" Add one of these:") + "".join(ways),)


def _new_card() -> str:
    return _("Give a new card, with no wounds")


def overwrite(what: str, coming: Character | None, backup: Path | None) -> Question:
    reason = _(
        "This badge has been played: it holds {what}. Put {coming} on it instead? Its game is "
        "backed up as {backup}."
    )
    name = coming["name"] if coming else master_name()
    return Question(
        reason.format(what=what, coming=name, backup=backup and backup.name),
        overwrite=_("Overwrite"),
    )


def renamed(person: Person, name: str) -> Question:
    return Question(
        _("Is {name} the character who is on record as {old}, under a new name?").format(
            name=name, old=person.name
        ),
        rename=_("Yes, keep cells and wounds"),
        unrelated=_("No, another one"),
    )


def elsewhere(other: Holding) -> Question:
    if other.status == "loading":
        reason = _(
            "The check-in of {name} to badge {number} did not finish, and may have loaded it. "
            "Repeat it on that badge, or put that badge aside and use this one."
        )
    else:
        reason = _(
            "{name} is already on badge {number}. If that one is lost or broken, this one can "
            "carry on from its last read ({time})."
        )
    return Question(
        reason.format(name=other.name, number=other.number, time=when(other.read_at)),
        replace=_("Replace the lost badge"),
    )


def found_again(here: Holding) -> Question:
    home = here.person.home if here.person else None
    return Question(
        _(
            "{name} has moved to badge {number}, which lacks some of the play on this one (events: "
            "{count}). The report keeps the play of both. Which game goes on?"
        ).format(name=here.name, number=home and home.number, count=here.stranded),
        keep=_("This badge's"),
        overwrite=_("The other badge's"),
    )


def wiped(home: Holding) -> Question:
    return Question(
        _(
            "{name} has played, and badge {number} was wiped. Its backup ({time}) shows: {state}."
        ).format(
            name=home.name,
            number=home.number,
            time=when(home.read_at),
            state=state_name(home.state),
        ),
        replace=_("Restore the backup"),
        fresh=_new_card(),
    )


def read_lost(home: Holding, earlier_at: int | None) -> Question:
    reason = _(
        "The last read of badge {number} is damaged or gone from badges/reads, so {name} cannot "
        "carry on from it. Put the file back, merge a copy of the game folder, or read that badge."
    ).format(name=home.name, number=home.number)
    if home.state:
        reason += _(" It showed: {state}.").format(state=state_name(home.state))
    if earlier_at is None:
        return Question(reason, fresh=_new_card())
    earlier = _("Go back to the read of {time}").format(time=when(earlier_at))
    return Question(reason, earlier=earlier, fresh=_new_card())


def on_paper(person: Person) -> Question:
    return Question(
        _("{name} has played on paper ({state}), and a badge starts with no wounds.").format(
            name=person.name, state=state_name(person.state)
        ),
        fresh=_new_card(),
    )


def was_a_spare(person: Person, home: Holding) -> Question:
    return Question(
        _(
            "{name} was played as the spare on badge {number} ({state}), in a game that has since "
            "gone on without that."
        ).format(name=person.name, number=home.number, state=state_name(person.state)),
        fresh=_new_card(),
    )


def is_a_spare(person: Person, other: Holding) -> Question:
    return Question(
        _("{name} is the spare character on badge {number}.").format(
            name=person.name, number=other.number
        ),
        twice=_("Load all the same"),
    )


def spare_has_a_badge(name: str, spare: Person, other: Holding) -> Question:
    return Question(
        _("{name}'s spare, {spare}, is already on badge {number}.").format(
            name=name, spare=spare.name, number=other.number
        ),
        twice=_("Load all the same"),
    )


def spare_has_played(name: str, spare: Person) -> Question:
    return Question(
        _(
            "{name}'s spare, {spare}, has already played, and would start here with a new card."
        ).format(name=name, spare=spare.name),
        twice=_("Load all the same"),
    )
