"""King Arthur at a table, and what its knights carry from game to game."""
