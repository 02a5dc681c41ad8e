"""USB: install, check in and read back."""
