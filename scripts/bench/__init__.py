"""The benchmark: `make bench`, or `python -m scripts.bench PART...` for some of it."""
