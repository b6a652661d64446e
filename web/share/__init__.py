"""Sharing a result, a game or a deck."""
