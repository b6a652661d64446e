"""What History, the league, the night and a regular's page share."""
