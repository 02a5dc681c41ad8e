"""Wounds and their clocks, with their screens."""
