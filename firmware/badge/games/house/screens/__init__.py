"""The screens of a fight by hand or between two badges."""
