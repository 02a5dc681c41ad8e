"""Serial ports, the link to a board, and installing the firmware."""
