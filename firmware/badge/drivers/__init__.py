"""Panels, buttons, clock, power and radio. Nothing else touches `machine`."""
