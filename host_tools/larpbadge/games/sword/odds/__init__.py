"""The odds of Sword's contests."""
