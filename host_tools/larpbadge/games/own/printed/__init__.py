"""The rules for people: in sentences, as a diagram, and as cards."""
