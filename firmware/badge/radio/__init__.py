"""Paired play: frames, and the link that keeps two journals in step."""
