"""The Line: one die each, and the lower total dies."""
