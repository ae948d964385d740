"""King Idle II on paper: its cards, their codes, a reference card and the rulebook."""
