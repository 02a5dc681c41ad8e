"""Rarer jobs on the chip. Each function is sent alone, after the agent, when it is needed."""

import os

import machine
from agent import say


def scan(bus: int, sda: int, scl: int) -> "list[int]":
    try:
        return machine.I2C(bus, sda=machine.Pin(sda), scl=machine.Pin(scl)).scan()
    except (OSError, ValueError):
        return []


def scrub(path: str) -> None:
    # A deleted file stays in its blocks until they are used again, so use them all.
    zeros = bytes(4096)
    try:
        with open(path, "wb") as file:
            while True:
                file.write(zeros)
                say(" ")
    except OSError:
        os.remove(path)
