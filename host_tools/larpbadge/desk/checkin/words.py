"""The page's own words. `{name}` is filled in by the page."""

from larpbadge.language import N_, NP_, _

_WORDS = {
    "desk": N_("Check-in"),
    "tally": N_("{done} of {total} have a badge"),
    "offline": N_("The desk has stopped. Start it again; everything done so far is saved."),
    "characters": N_("Characters"),
    "keys": N_("↑ ↓ character · Shift ↑ ↓ badge · Enter loads"),
    "search": N_("Type a character, a player or a badge's number"),
    "waiting": NP_("the check-in page", "Waiting"),
    "holding": N_("Have a badge, still out"),
    "handedBack": N_("Have handed their badge back"),
    "paper": N_("On paper"),
    "spares": N_("Spare characters"),
    "left": N_("On record, but no longer in the roster"),
    "nobody": N_("Nobody found"),
    "load": N_("Load"),
    "toNumber": N_("Will load onto badge {number}"),
    "toPort": N_("Will load onto the outlined badge"),
    "pick": N_("Plug in a blank badge, or click the one to load"),
    "plugFirst": N_("Plug in a badge first"),
    "wait": N_("Wait until the badge is ready"),
    "answerFirst": N_("Answer the question on the badge's card"),
    "plugged": N_("Plugged in"),
    "prepareAll": N_("Prepare all"),
    "prepareAllHelp": N_(
        "Blank badges go to those who are waiting, in order; the others are brought up to date"
    ),
    "pullAll": N_("Read all"),
    "plugIn": N_("Plug in a badge"),
    "plugInHelp": N_(
        "It appears here by itself. If it does not, press one of its buttons or try another cable."
    ),
    "battery": N_("Battery; it reads high while charging"),
    "keepPlugged": N_("keep it plugged in"),
    "pull": N_("Read"),
    "wipe": N_("Wipe"),
    "master": N_("Make a master's badge"),
    "cancel": N_("Cancel"),
    "retry": N_("Try again"),
    "dismiss": N_("Dismiss"),
    "showMistakes": N_("Show the mistakes"),
    "update": N_("Update"),
    "restore": N_("Choose which game goes on"),
    "back": N_("Mark as handed back"),
    "out": N_("Mark as still out"),
    "collect": N_("Collecting: every badge that is read has been handed back"),
    "readAt": N_("read {read}"),
    "formerly": N_("formerly {names}"),
    "record": N_("Record…"),
    "strike": N_("Take back"),
    "same": N_("Yes, keep cells and wounds"),
    "another": N_("No, another one"),
    "copy": N_(
        "This game folder is a copy. Two laptops must give different badge numbers, so the next "
        "one here is {number}. Which laptop is this?"
    ),
    "firstLaptop": N_("The first, or the only one"),
    "otherLaptop": N_("Another: from {first}"),
}


def words() -> dict[str, str]:
    return {key: _(text) for key, text in _WORDS.items()}
