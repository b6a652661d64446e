"""Handing a file to the person."""
