"""Badges that serve others in the field: the doctor's and the master's."""
