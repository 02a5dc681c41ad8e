"""The game folder: settings, roster and odds."""
