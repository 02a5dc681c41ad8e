"""House's columns, settings, odds, paper and sentences."""
