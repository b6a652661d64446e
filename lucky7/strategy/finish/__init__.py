"""The round that can end the game, searched with the seats answering one another."""
