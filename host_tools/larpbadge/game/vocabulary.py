"""The headers and words as pairs, for the callers that do not use `Term` yet."""

from larpbadge.game.character import COLUMNS
from larpbadge.games.house import roster as house
from larpbadge.games.sword import moves
from larpbadge.games.sword import roster as sword
from larpbadge.language import tr

_COLUMNS = COLUMNS | house.COLUMNS | sword.COLUMNS
ROSTER_COLUMNS = {key: term.labels() for key, term in _COLUMNS.items()}
LEVELS = {key: term.labels() for key, term in moves.LEVELS.items()}
KINDS = {key: term.labels() for key, term in moves.KINDS.items()}


def label(names: dict[str, tuple[str, ...]], key: str) -> str:
    return tr(*names[key][:2]) if key in names else key
