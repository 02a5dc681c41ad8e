"""Frames, and the conversations that badges hold with them. It knows no game."""
