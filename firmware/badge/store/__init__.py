"""The game on flash. Plain files in a folder, so the host runs this on a copy of it."""
