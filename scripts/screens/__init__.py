"""A tour of every screen by the buttons, for the pictures and for the tests."""
