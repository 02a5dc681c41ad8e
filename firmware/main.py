"""Starts the highest-numbered firmware folder. An update appears by one rename, whole."""

import os
import sys

_found = [int(name[2:]) for name in os.listdir("/") if name[:2] == "fw" and name[2:].isdigit()]
if _found:
    sys.path.insert(0, "/fw%d" % max(_found))
    from badge.start import start

    start()
