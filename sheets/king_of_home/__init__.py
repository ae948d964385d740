"""The King of Home on paper."""
