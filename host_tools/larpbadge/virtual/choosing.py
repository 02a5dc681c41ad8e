"""Steps through a screen's options to the one that a label names."""

from collections.abc import Callable

from larpbadge.errors import Refusal
from larpbadge.language import _
from larpbadge.virtual.old_labels import old_labels
from larpbadge.virtual.reading import FOCUS, OPTION, Look

_MOST_OPTIONS = 150
_NO, _STARTS, _BUT_FOR_CASE, _EXACT = range(4)


def focus(label: str, look: Callable[[], Look], step: Callable[[], None]) -> None:
    """An option that only starts with the label is taken after a whole round without a better."""
    if not look().lit:
        step()
    best, seen = _NO, list[str]()
    for good_enough in (_BUT_FOR_CASE, _STARTS):
        places = set()
        for _unused in range(_MOST_OPTIONS):
            screen = look()
            fit = _fit(label, screen)
            if fit == _EXACT or (fit >= good_enough and label not in screen.options):
                return
            place = tuple(op for op in screen.text_ops if op.role in (FOCUS, OPTION))
            if place in places or not screen.lit:
                break
            places.add(place)
            best = max(best, fit)
            seen += [screen.focus] if screen.focus and screen.focus not in seen else []
            step()
        if best == _NO:
            break
    options = ", ".join(seen) or "-"
    raise Refusal(
        _("No option is {label!r}. The options are: {options}").format(label=label, options=options)
    )


def _fit(label: str, screen: Look) -> int:
    """The label may be the whole option, or one line of it."""
    if screen.focus is None:
        return _NO
    whole = [screen.focus, *old_labels(screen.focus)]
    texts = [*whole, *screen.with_role(FOCUS)]
    folded = [text.strip().casefold() for text in texts]
    if label in texts:
        return _EXACT
    if label.casefold() in folded:
        return _BUT_FOR_CASE
    starts = any(text.startswith(label.casefold()) for text in folded[: len(whole)])
    return _STARTS if starts else _NO
