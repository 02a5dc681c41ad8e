"""A game's own rules, compiled from its rules.toml. See docs/own-rules-format.md."""
