"""The virtual badge: real MicroPython on an emulated board. Start at `device.VirtualBadge`."""
