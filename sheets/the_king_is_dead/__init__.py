"""The King Is Dead on paper."""
