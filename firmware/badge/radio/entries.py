"""The form of an entry, checked before anything in it is used."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class Paired(TypedDict, total=False):
        kind: str
        link: list[int] | None
        pair: str
        sealed: list[Any] | None
        opened: list[int] | None


def _form(value: "Any") -> str:
    if isinstance(value, list):
        return "l" if all(_form(item) == "n" for item in value) else "?"
    if type(value) is int:
        return "n" if -1000 < value < 1000 else "?"
    return "s" if isinstance(value, str) else "b" if isinstance(value, bool) else "?"


def fits(entry: "list[Any]", name: str, form: str) -> bool:
    """A letter of `form` is a small number, a list of them, a string or a boolean."""
    return bool(entry[0] == name and "".join(map(_form, entry[1:])) == form)
