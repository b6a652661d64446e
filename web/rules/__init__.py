"""The rules, as a page and as a dialog over a game."""
