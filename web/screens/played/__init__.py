"""A stored game at the table, with the app's cards or real ones."""
