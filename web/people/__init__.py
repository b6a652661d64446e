"""What several screens ask about who is who."""
