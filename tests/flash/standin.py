"""Stands in for esptool: records its arguments, and prints what the real one prints."""

import json
import sys
from pathlib import Path

folder, *arguments = sys.argv[1:]
board = json.loads(Path(folder, "board.json").read_bytes())
with open(Path(folder, "calls.jsonl"), "a", encoding="utf-8") as calls:
    print(json.dumps(arguments), file=calls)
if board.get("error"):
    sys.exit(f"A fatal error occurred: {board['error']}")
print(f"Connected to {board['chip']} on {arguments[1]}:\nMAC:                a4:cf:12:34:56:78")
if "read-flash" in arguments:
    Path(arguments[-1]).write_bytes(b"\1\0\0\0\xf0\x0f\xff\xf7littlefs" * board["files"])
