"""Run by MicroPython: plays each line's ops, and prints the body after every one."""

import io
import json
import sys

from badge.body.rules import BodyRules
from badge.games.own.body import OwnRules
from badge.games.own.book import Book

for line in sys.stdin:
    data, character, settings, ops = json.loads(line)
    rules = OwnRules(BodyRules(settings), character, "host", Book(io.BytesIO(data.encode())))
    body, bodies = {}, []
    for at, op, detail in ops:
        body = rules.apply(body, at, op, detail) if op else rules.settle(body, at)
        bodies.append(body)
    print(json.dumps(bodies))
