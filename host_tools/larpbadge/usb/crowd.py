"""The same work on many badges at once. One badge's trouble does not stop the others."""

import queue
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from larpbadge.errors import Refusal

T = TypeVar("T")


def each(ports: Sequence[str], work: Callable[[str], T]) -> Iterator[tuple[str, T | Refusal]]:
    """Each port's result or refusal, as it comes. Any other error is raised once all are done."""
    done: queue.Queue[tuple[str, T | Exception]] = queue.Queue()

    def attempt(port: str) -> None:
        try:
            done.put((port, work(port)))
        except Exception as error:
            done.put((port, error))

    threads = [threading.Thread(target=attempt, args=(port,)) for port in ports]
    for thread in threads:
        thread.start()
    faults = []
    for _thread in threads:
        port, result = done.get()
        if isinstance(result, Refusal) or not isinstance(result, Exception):
            yield port, result
        else:
            faults.append(result)
    if faults:
        raise faults[0]
