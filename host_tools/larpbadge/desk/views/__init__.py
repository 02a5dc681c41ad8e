"""One module for each view of the desk. They call what the commands call."""
