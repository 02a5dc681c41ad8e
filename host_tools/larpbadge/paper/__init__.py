"""Printed cards, sheets and the report."""
