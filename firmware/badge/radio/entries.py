"""The form of an entry, which is what paired badges tell each other."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from badge.radio.types import Entry


def _form(value: object) -> str:
    if isinstance(value, bool):
        return "b"
    if isinstance(value, int):
        return "n" if -1000 < value < 1000 else "?"
    if isinstance(value, list):
        return "l" if all(_form(item) == "n" for item in value) else "?"
    return "s" if isinstance(value, str) else "?"


def fits(entry: "Entry", name: str, form: str) -> bool:
    """Check an entry before using it.

    `form` has a letter for each value: n a small number, l a list of them, s a string, b a boolean.
    """
    return bool(entry[0] == name and "".join(map(_form, entry[1:])) == form)
