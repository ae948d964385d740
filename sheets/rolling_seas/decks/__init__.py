"""The adventure and smooth sailing decks, for play with no screen or with the table in its real-dice mode."""
