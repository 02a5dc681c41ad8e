"""Changing a game folder on a master's behalf. Nothing that they made is ever lost."""
