"""A game's own rules: reading rules.toml, trying it, and putting it on paper."""
