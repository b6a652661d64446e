"""Taps to changes: a module for each screen."""
