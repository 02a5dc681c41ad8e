"""What runs on a master's badge. The modules of `field` itself are a player's side of it."""
