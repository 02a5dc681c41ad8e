"""What each button does next. A screen is a function of the session that returns a view."""
