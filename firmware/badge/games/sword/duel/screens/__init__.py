"""The screens of the dice duel, a module for each of its stages."""
