"""A folder from which the tool installs on a computer with no internet."""
