"""The parts of the board around the chip. None of them knows that MicroPython runs."""
