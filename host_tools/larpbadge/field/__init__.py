"""The desk's side of a master's badge: what it takes into the field, and what it brings back."""
