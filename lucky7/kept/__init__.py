"""What people keep: games with their players and results, and the text they are stored as."""
