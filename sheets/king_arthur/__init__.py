"""King Arthur on paper."""
