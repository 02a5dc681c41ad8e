"""A group fight by radio: gathering the players, their shared table, and the screens."""
