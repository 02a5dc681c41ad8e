"""Drives virtual badges by their buttons, for the tests, the pictures and the benchmark."""
