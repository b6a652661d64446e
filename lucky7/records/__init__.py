"""What finished games add up to: a series, a night, a season and one person's page."""
