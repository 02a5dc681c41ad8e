"""Aid by radio: one badge offers it, and the other's owner accepts it with a hold."""
