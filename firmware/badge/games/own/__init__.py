"""A game's own rules, from its rules.toml: counters, conditions, actions and chance."""
