"""The `larpbadge` command: picks a subcommand and turns every failure into a message."""

import argparse
import importlib
import io
import os
import sys
import tempfile
import traceback
from importlib.metadata import version

from larpbadge import language
from larpbadge.errors import Refusal
from larpbadge.language import N_, _

# In the order that a master meets them. Each is the module of that name beside this one.
COMMANDS = {
    "kit": N_("make a folder that installs offline"),
    "new": N_("make a game folder"),
    "check": N_("read the roster and list its mistakes"),
    "try": N_("play a timeline through the game's own rules"),
    "odds": N_("show what the cast's numbers mean"),
    "flash": N_("prepare a board from the shop"),
    "selftest": N_("test a badge's hardware"),
    "desk": N_("open the masters' page"),
    "checkin": N_("load a character onto a badge"),
    "badges": N_("list who holds which badge"),
    "status": N_("read one badge and leave it running"),
    "codes": N_("list the masters' one-time codes"),
    "print": N_("make PDFs of cards, sheets and codes"),
    "practice": N_("write a practice badge for players' phones"),
    "laptop": N_("choose the badge numbers of this copy of a game"),
    "rename": N_("give a character on record its new name"),
    "note": N_("write down what was played on paper"),
    "pull": N_("read badges into the game folder"),
    "merge": N_("add another laptop's record to this one"),
    "report": N_("write the game's chronicle"),
    "wipe": N_("back a badge up and blank it"),
    "virtual": N_("run a virtual badge"),
    "demo": N_("play a sample game on virtual badges"),
    "cases": N_("run rule cases through the badge's rules"),
}


def _parser(arguments: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="larpbadge",
        description=_("Loads live-action game badges and reads them back."),
        epilog=_("Start with: larpbadge new GAME. Every command has --help."),
    )
    parser.add_argument("--version", action="version", version=version("larpbadge"))
    commands = parser.add_subparsers(dest="command", metavar=_("COMMAND"))
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=_(summary), description=_(summary))
        # Only the chosen command is imported: the desk must not load the Unix-only emulator.
        if arguments[:1] == [name]:
            command.add_argument(
                "--language",
                choices=language.LANGUAGES,
                help=_("the language to use"),
            )
            module = importlib.import_module(f"larpbadge.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _asked_language(arguments: list[str]) -> str | None:
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    early.add_argument("--language", nargs="?")
    asked: str | None = early.parse_known_args(arguments)[0].language
    return asked


def _own_fault(error: Exception) -> str:
    """Keep the traceback for a bug report, and out of the master's sight."""
    message = _("larpbadge failed through a fault of its own ({error!r}). Try again.").format(
        error=error
    )
    try:
        handle, path = tempfile.mkstemp(prefix="larpbadge-", suffix=".log")
        with open(handle, "w", encoding="utf-8") as log:
            traceback.print_exception(error, file=log)
    except OSError:
        return message
    return message + _(" If it repeats, send the developers {path}").format(path=path)


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its code page, which may have no Cyrillic.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    language.use(_asked_language(arguments))
    try:
        parser = _parser(arguments)
        args = parser.parse_args(arguments)
        if args.command is None:
            parser.print_help()
            return 2
        return int(args.run(args) or 0)
    except Refusal as refusal:
        message = str(refusal)
    except KeyboardInterrupt:
        print(_("Stopped."), file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        message = cause + _(
            ". Check the path, the free space, and that no other program has it open."
        )
    except Exception as error:
        message = _own_fault(error)
    print(message, file=sys.stderr)
    return 1
