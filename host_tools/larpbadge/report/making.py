"""The report's files, for the command and for the page."""

from collections.abc import Iterator
from contextlib import contextmanager

from larpbadge.errors import Refusal
from larpbadge.game.folder import Game
from larpbadge.language import _, speaking
from larpbadge.printing.output import Made, Printed
from larpbadge.printing.words import renaming
from larpbadge.record import register
from larpbadge.report.chronicle import Chronicle, chronicle
from larpbadge.report.page import page
from larpbadge.report.workbook import workbook


@contextmanager
def _in_the_games_words(game: Game, written_in: str | None) -> Iterator[None]:
    renames = game.settings.get("rename", ())
    with speaking(written_in or game.settings["language"]), renaming(renames):
        yield


def has_record(game: Game) -> bool:
    book = register.read(game)
    return bool(book.holdings or book.damaged or any(person.paper for person in book.people))


def tell(game: Game, written_in: str | None = None) -> Chronicle:
    if not has_record(game):
        raise Refusal(
            _(
                "No badge has been read into {path}, so there is nothing to report. Plug the "
                "badges in and run `larpbadge pull`."
            ).format(path=game.path)
        )
    with _in_the_games_words(game, written_in):
        return chronicle(game)


def printed(game: Game, told: Chronicle, written_in: str | None = None) -> Printed:
    with _in_the_games_words(game, written_in):
        html, xlsx = page(told), workbook(told)
    files = [
        Made("report.html", html, _("open it in a browser")),
        Made("report.xlsx", xlsx, _("the same as a spreadsheet")),
    ]
    return Printed(files, told.warnings())


def make(game: Game, written_in: str | None = None) -> Printed:
    """Nothing is saved."""
    return printed(game, tell(game, written_in), written_in)


def as_json(told: Chronicle) -> dict[str, object]:
    keys = (
        "name",
        "state",
        "conditions",
        "fights",
        "wounds",
        "player",
        "former",
        "badges",
        "read_at",
    )
    characters = [
        {**{key: getattr(each, key) for key in keys}, "out": each.whereabouts == "out"}
        for each in told.standings
        if each.played
    ]

    def listed(section: str) -> list[dict[str, object]]:
        return [
            {"name": each.names[0], "time": each.unix, "text": each.text, "notes": each.notes}
            | {"other": next(iter(each.names[1:]), None)}
            for each in told.sections[section].entries
            if not each.undone
        ]

    return {
        "characters": characters,
        "deaths": listed("deaths"),
        "tampering": [
            {"name": holding.name, "number": holding.number, "sign": sign.kind, "time": sign.at}
            for holding in told.holdings
            for sign in holding.signs
        ],
        "ask": listed("ask"),
        "not_read_back": told.stale,
        "lost_reads": told.lost,
    }
