"""The King of Home at a table."""
