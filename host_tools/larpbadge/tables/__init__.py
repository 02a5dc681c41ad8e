"""Spreadsheets to rows. It knows no game."""
