"""What the table and the scoreboard share."""
