"""The table, as a part: a screen holds a `Table`, and gives it a `Playing` and a layout."""
