"""The game's chronicle, as a page and a spreadsheet."""
