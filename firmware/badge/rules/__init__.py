"""Pure game logic: no hardware, clock, dice source, storage or words."""
