"""`larpbadge demo`: a sample game on several badges, played on one page."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from larpbadge import language, rulesets
from larpbadge.browser import badges as browser_badges
from larpbadge.browser import server
from larpbadge.cli.virtual import add_board_options, seed_of
from larpbadge.errors import Refusal
from larpbadge.game.folder import CONFIG, Character, Game, create_game, open_game
from larpbadge.gate.checkin import check_in
from larpbadge.gate.console import progress_display
from larpbadge.language import _
from larpbadge.virtual import interpreter

_MARK = "virtual-badges"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        nargs="?",
        metavar=_("FOLDER"),
        help=_("keep the game and the badges here, to go on later; otherwise nothing is kept"),
    )
    parser.add_argument(
        "--badges",
        type=int,
        metavar="N",
        help=_("how many players' badges (default: 2)"),
    )
    parser.add_argument("--master", action="store_true", help=_("add a master's badge"))
    parser.add_argument(
        "--rules",
        choices=rulesets.choices(),
        default=rulesets.ALL_LISTED,
        help=_("the sample game's rules"),
    )
    parser.add_argument(
        "--in-browser",
        action="store_true",
        help=_("run the badges inside the browser, as on a computer with no MicroPython"),
    )
    add_board_options(parser)


def _sample_game(folder: Path, rules: str) -> Game:
    if not (folder / CONFIG).exists():
        create_game(folder, rules, language.current())
        (folder / _MARK).mkdir(exist_ok=True)
    elif not (folder / _MARK).is_dir():
        raise Refusal(
            _(
                "{folder} holds a real game, and the demo would issue badges in it. Name a new "
                "folder."
            ).format(folder=folder)
        )
    return open_game(folder)


def _players(game: Game, count: int | None) -> list[Character]:
    # Fencers first, if there are any, so that two badges can try every activity.
    cast = sorted(game.cast().characters, key=lambda character: not character.get("level"))
    if count is None:
        return cast[:2]
    if not 1 <= count <= len(cast):
        raise Refusal(
            _(
                "--badges takes a number from 1 to {most}, the size of the cast. For more, name a "
                "FOLDER and add rows to its roster."
            ).format(most=len(cast))
        )
    return cast[:count]


def _has_micropython() -> bool:
    try:
        interpreter.micropython()
    except Refusal:
        return False
    return True


def _play_in_browser(game: Game, players: list[Character], args: argparse.Namespace) -> None:
    files = browser_badges.crowd(game, players, args.master)
    print(_("The badges run inside the browser: they have no ports, and a reload starts afresh."))
    server.show(files, browser=not args.no_browser)


def _play_on_boards(game: Game, players: list[Character], args: argparse.Namespace) -> None:
    from larpbadge.virtual.device import VirtualBadge
    from larpbadge.virtual.page import show
    from larpbadge.virtual.world import World

    # A badge's folder and its character. A master's has none, and comes last to know the rest.
    wearers: dict[str, str | None] = {str(n): who["name"] for n, who in enumerate(players, 1)}
    if args.master:
        wearers["master"] = None
    world, badges = World(args.seed), {}
    with ExitStack() as stack:
        with progress_display() as progress:
            for number, (home, name) in enumerate(wearers.items(), 1):
                folder, seed = game.path / _MARK / home, seed_of(number, args.seed)
                badge = VirtualBadge(
                    folder, args.board, seed, oled=args.oled, game=game.path, world=world
                )
                stack.enter_context(badge)
                board, oled = badge.board["id"], badge.flash.oled
                bar = progress(name or _("Master's badge"))
                done = check_in(game, name, badge.port, board=board, oled=oled, progress=bar)
                badges[name or browser_badges.master_title(game, done.number or number)] = badge
        for badge in badges.values():
            if not badge.lit:  # it dozed off during another's check-in
                badge.press("a")
        print(_("The game's folder is {folder}").format(folder=game.path))
        show(badges, browser=not args.no_browser)


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        game = _sample_game(args.folder or Path(scratch) / "Demo", args.rules)
        players = _players(game, args.badges)
        if args.in_browser or not _has_micropython():
            _play_in_browser(game, players, args)
        else:
            _play_on_boards(game, players, args)
