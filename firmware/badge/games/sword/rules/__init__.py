"""Sword's pure rules: no hardware, clock, dice source, storage or words."""
