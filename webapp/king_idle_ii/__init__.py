"""King Idle II at a table."""
