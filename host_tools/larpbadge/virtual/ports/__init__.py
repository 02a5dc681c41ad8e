"""How a program on the computer reaches a virtual badge's serial line."""
