"""Thin commands. Each module has `configure(parser)` and `run(args)`."""
