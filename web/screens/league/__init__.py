"""The table of a league, over a night, a month, a season or all time."""
