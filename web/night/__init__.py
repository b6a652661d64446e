"""Long work on stored games, done in slices so that the page keeps answering."""
