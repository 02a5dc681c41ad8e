"""From the shop to ready: MicroPython's images, and esptool to write them."""
