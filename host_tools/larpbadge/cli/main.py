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
from larpbadge.language import tr

# In the order that a master meets them. Each is the module of that name beside this one.
COMMANDS = {
    "kit": ("make a folder that installs offline", "собрать папку для установки без интернета"),
    "new": ("make a game folder", "создать папку игры"),
    "check": ("read the roster and list its mistakes", "проверить сетку ролей"),
    "odds": ("show what the cast's numbers mean", "показать шансы персонажей"),
    "flash": ("prepare a board from the shop", "подготовить новую плату"),
    "selftest": ("test a badge's hardware", "проверить железо бейджа"),
    "desk": ("open the check-in page", "открыть страницу регистрации"),
    "checkin": ("load a character onto a badge", "загрузить персонажа на бейдж"),
    "badges": ("list who holds which badge", "показать, у кого какой бейдж"),
    "status": ("read one badge and leave it running", "прочитать бейдж, ничего не меняя"),
    "codes": ("list the masters' one-time codes", "показать одноразовые коды мастеров"),
    "print": ("make PDFs of cards, sheets and codes", "сделать PDF: карточки, листы, коды"),
    "pull": ("read badges into the game folder", "считать бейджи в папку игры"),
    "report": ("write the game's chronicle", "составить хронику игры"),
    "wipe": ("back a badge up and blank it", "сохранить и очистить бейдж"),
    "virtual": ("run a virtual badge", "запустить виртуальный бейдж"),
    "demo": ("play on two virtual badges", "поиграть на двух виртуальных бейджах"),
    "cases": ("run rule cases through the badge's rules", "проверить правила на примерах"),
}


def _parser(arguments: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="larpbadge",
        description=tr(
            "Loads live-action game badges and reads them back.",
            "Загружает игровые бейджи и считывает их после игры.",
        ),
        epilog=tr(
            "Start with: larpbadge new GAME. Every command has --help.",
            "Начните с: larpbadge new ИГРА. У каждой команды есть --help.",
        ),
    )
    parser.add_argument("--version", action="version", version=version("larpbadge"))
    commands = parser.add_subparsers(dest="command", metavar=tr("COMMAND", "КОМАНДА"))
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=tr(*summary), description=tr(*summary))
        # Only the chosen command is imported: the desk must not load the Unix-only emulator.
        if arguments[:1] == [name]:
            command.add_argument(
                "--language",
                choices=language.LANGUAGES,
                help=tr("the language to use", "язык: ru или en"),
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
    message = tr(
        f"larpbadge failed through a fault of its own ({error!r}). Try again.",
        f"Сбой в самой программе larpbadge ({error!r}). Попробуйте ещё раз.",
    )
    try:
        handle, path = tempfile.mkstemp(prefix="larpbadge-", suffix=".log")
        with open(handle, "w", encoding="utf-8") as log:
            traceback.print_exception(error, file=log)
    except OSError:
        return message
    return message + tr(
        f" If it repeats, send the developers {path}",
        f" Если повторится, пришлите разработчикам {path}",
    )


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # some consoles cannot print Cyrillic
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
        print(tr("Stopped.", "Остановлено."), file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        message = cause + tr(
            ". Check the path, the free space, and that no other program has it open.",
            ". Проверьте путь, свободное место и не открыт ли файл в другой программе.",
        )
    except Exception as error:
        message = _own_fault(error)
    print(message, file=sys.stderr)
    return 1
