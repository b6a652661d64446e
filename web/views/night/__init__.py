"""The screens of game night: history, regulars, links and sharing."""
