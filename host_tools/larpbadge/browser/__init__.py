"""A badge in any browser: the firmware on WebAssembly MicroPython. Start at `badges`."""
