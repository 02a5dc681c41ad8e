"""The screens that every game has: home, results, the master's menu and settings."""
