"""Entering a past game by its final totals."""
