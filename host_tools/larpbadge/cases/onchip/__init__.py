"""Runs unchanged on CPython and MicroPython."""
