"""The masters' tool. Its public surface is the `larpbadge` command; every module is private."""
