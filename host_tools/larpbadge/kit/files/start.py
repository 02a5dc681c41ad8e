"""What a kit's launchers run. It needs only Python's own library, and speaks both languages."""

import io
import json
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

KIT = Path(__file__).resolve().parent
PROGRAM = KIT / "program"
SCRIPTS = PROGRAM / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
RECEIPT = PROGRAM / "installed.txt"


def say(english: str, russian: str) -> None:
    print(english, russian, "", sep="\n", flush=True)


def receipt() -> str:
    """Changes when the folder moves, meets another Python, or is made afresh."""
    wheels = sorted((file.name, file.stat().st_size) for file in (KIT / "wheels").glob("*.whl"))
    return ascii((str(KIT), sys.base_prefix, sys.version, wheels))


def install() -> int:
    about = json.loads((KIT / "kit.json").read_bytes())
    here = f"{sys.version_info[0]}.{sys.version_info[1]}"
    if sys.platform != about["system"]:
        say(
            f"This kit is for another system ({about['system']}). Make one with --platform.",
            f"Комплект собран для другой системы ({about['system']}). Соберите новый с --platform.",
        )
        return 1
    if here not in about["pythons"] or sys.maxsize < 2**32:
        wanted = ", ".join(about["pythons"])
        say(
            f"This kit needs a 64-bit Python {wanted}. See README.en.txt.",
            f"Нужен 64-разрядный Python {wanted}. См. README.ru.txt.",
        )
        return 1
    say("Installing larpbadge. It takes a minute.", "Устанавливаю larpbadge. Это займёт минуту.")
    # Whatever pip is set up to do on this computer, it must look in the kit alone.
    alone = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    try:
        venv.create(PROGRAM, clear=True, with_pip=True, symlinks=os.name != "nt")
        subprocess.run(
            [str(PYTHON), "-I", "-m", "pip", "install", "--quiet", "--no-index", "--no-compile"]
            + ["--disable-pip-version-check", "--find-links", "wheels", "larpbadge"],
            cwd=KIT,
            env={**alone, "PIP_CONFIG_FILE": os.devnull},
            check=True,
        )
        RECEIPT.write_text(receipt(), encoding="ascii")
    except (OSError, subprocess.CalledProcessError):
        say(
            "That failed. Close larpbadge, copy the whole folder to the desktop, and try again.",
            "Не получилось. Закройте larpbadge, скопируйте всю папку на рабочий стол и повторите.",
        )
        return 1
    say("larpbadge is installed.", "larpbadge установлен.")
    return 0


def hand_over(*command: str) -> int:
    """Ctrl-C is left to the command, which may have a badge to finish writing."""
    path = str(SCRIPTS) + os.pathsep + os.environ.get("PATH", "")
    usual = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call(command, cwd=KIT, env={**os.environ, "PATH": path})
    finally:
        signal.signal(signal.SIGINT, usual)


def larpbadge(*arguments: str) -> int:
    return hand_over(str(PYTHON), "-I", "-m", "larpbadge", *arguments)


def console() -> int:
    say("Type larpbadge and press Enter.", "Наберите larpbadge и нажмите Enter.")
    return hand_over(os.environ.get("COMSPEC" if os.name == "nt" else "SHELL", "sh"))


def choose_game() -> str:
    """The game kept in this folder. If there is none yet, one is made."""
    games = sorted(file.parent.name for file in KIT.glob("*/game.toml"))
    if not games:
        if larpbadge("new", "game"):
            raise SystemExit(1)
        games = ["game"]
    numbered = {str(number): game for number, game in enumerate(games, 1)}
    answer = "1" if len(games) == 1 else ""
    while answer not in numbered:
        print(*(f"{number}. {game}" for number, game in numbered.items()), sep="\n")
        answer = input("Which game? / Какая игра? ").strip()
    return str(KIT / numbered[answer])


def main(action: str, *arguments: str) -> int:
    if action == "install":
        return install()
    current = RECEIPT.is_file() and RECEIPT.read_text(encoding="ascii") == receipt()
    if not current and install():
        return 1
    if action == "console":
        return console()
    if action == "flash":
        return larpbadge("flash", *arguments)
    if arguments and not arguments[0].startswith("-"):  # a folder dropped on the launcher
        return larpbadge(action, os.path.abspath(arguments[0]), *arguments[1:])
    return larpbadge(action, choose_game(), *arguments)


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        sys.exit(main(*sys.argv[1:] or ["install"]))
    except (KeyboardInterrupt, EOFError):
        sys.exit(130)
