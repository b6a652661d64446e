"""The table, where the engine runs the game."""
