"""Builds the Windows download, on Linux or macOS: `make dist`."""

import argparse
import sys
from pathlib import Path

from larpbadge.errors import Refusal
from larpbadge.files import MEGABYTE
from larpbadge.kit import download

ZIP = Path(__file__).parents[1] / "dist" / "larpbadge-windows.zip"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "images",
        nargs="*",
        type=Path,
        metavar="IMAGE",
        help="a MicroPython image to pack instead of downloading",
    )
    try:
        warnings = download.build(ZIP, parser.parse_args().images, print)
    except Refusal as refusal:
        sys.exit(str(refusal))
    for warning in warnings:
        print("WARNING:", warning, file=sys.stderr)
    print(f"{ZIP}: {ZIP.stat().st_size / MEGABYTE:.1f} MB")


if __name__ == "__main__":
    main()
