"""Sword's columns, settings, odds, paper and sentences."""
