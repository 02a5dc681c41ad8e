"""The badge's firmware. The host tool imports `rules` and `store` unchanged."""
