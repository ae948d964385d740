"""The Rolling Seas sheet, reference card and rulebook."""
