"""Ways to sit at the table. Each is a module that fits `board.Layout`."""
