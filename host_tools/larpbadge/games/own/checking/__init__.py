"""What is worked out from rules that have been read: mistakes, warnings and harm."""
