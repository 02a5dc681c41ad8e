"""What a cast's numbers mean, worked out with the badge's own rules."""
