"""Coin's column, setting, paper and sentence."""
