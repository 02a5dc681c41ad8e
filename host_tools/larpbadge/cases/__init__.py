"""Rule cases: lines of JSON that are put to the badge's own rules."""
