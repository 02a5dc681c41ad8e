"""A master's Windows laptop, as near as Wine 10 comes: a fresh profile, and the zip unpacked."""

import re
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path

DEBIAN = Path(__file__).parents[2] / "build" / "wine"  # `make wine` puts Debian 13 there
USER = "Мастер"
FOLDER = "Загрузки/Бейджи к игре (осень)"


class Laptop:
    def __init__(self, home, download):
        self.home = home
        self.profile = home / ".wine" / "drive_c" / "users" / USER
        self.folder = self.profile / FOLDER / "larpbadge"
        self.run("wineboot", "--init", cwd=home)
        with zipfile.ZipFile(download) as archive:
            archive.extractall(self.folder.parent)

    def _command(self, arguments, cwd):
        """Wine sees nothing of this computer but `home` and the network, and ends with bwrap."""
        inside = Path("/tmp") / (cwd or self.folder).relative_to(self.home)
        variables = {
            "HOME": "/tmp",
            "USER": USER,
            "PATH": "/usr/bin",
            "LANG": "C.UTF-8",  # an English Windows, whose code pages have no Cyrillic
            "WINEDEBUG": "-all",
            "XDG_RUNTIME_DIR": "/tmp",
            "LARPBADGE_IMAGES_URL": "file:///no/internet",
            "PYTHONHOME": r"C:\another Python",
        }
        return [
            *("bwrap", "--ro-bind", DEBIAN, "/", "--bind", self.home, "/tmp", "--chdir", inside),
            *("--dev", "/dev", "--proc", "/proc", "--unshare-pid", "--die-with-parent"),
            "--clearenv",
            *(word for pair in variables.items() for word in ("--setenv", *pair)),
            *("sh", "-c", 'wine "$@"; status=$?; wineserver --wait; exit $status', "-"),
            *arguments,
        ]

    def run(self, *arguments, cwd=None, status=0, typed=""):
        """What the program wrote to its two pipes."""
        command = self._command(arguments, cwd)
        done = subprocess.run(command, input=typed.encode(), capture_output=True, timeout=600)
        said = (done.stdout + done.stderr).decode(errors="replace")
        assert done.returncode == status, said
        return said

    def larpbadge(self, *arguments, **options):
        return self.run("cmd", "/c", "larpbadge.bat", *arguments, **options)

    @contextmanager
    def serving(self, *arguments):
        """Gives the address that the command prints, and closes its window afterwards."""
        command = self._command(("cmd", "/c", "larpbadge.bat", *arguments), None)
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as window:
            try:
                addresses = (re.search(rb"http://[\d.:]+/", line) for line in window.stdout)
                yield next(filter(None, addresses))[0].decode()
            finally:
                window.kill()
