"""Sword: the dice duel, the Line, fists and spoken fencing."""
