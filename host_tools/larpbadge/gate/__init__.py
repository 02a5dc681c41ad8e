"""Checking a character in and reading a badge back."""
