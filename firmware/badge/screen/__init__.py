"""Layout, fonts and words. Draws on a panel that it is handed."""
