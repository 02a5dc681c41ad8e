"""The sentences of rules.toml: names, sums, tests and steps."""
