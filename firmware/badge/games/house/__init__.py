"""House: fights settled with a covered card."""
