"""Where the firmware, boards and manuals are: in the wheel, or in a checkout."""

from pathlib import Path

import badge

_HERE = Path(__file__).resolve().parent
_ROOT = _HERE / "bundled" if (_HERE / "bundled").is_dir() else _HERE.parents[1]

BOARDS = _ROOT / "boards"
DOCS = _ROOT / "docs"
LOADER = _ROOT / "firmware"  # holds boot.py, main.py and pack.py
FIRMWARE = Path(badge.__file__).resolve().parent

# Only a kit or the Windows download has these. Otherwise they are made once, in the user's cache.
COMPILED = _ROOT / "compiled"
WEBASSEMBLY = _ROOT / "webassembly"
