"""Fistfights and shots."""
