"""The dice duel's screens."""
