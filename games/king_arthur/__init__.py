"""King Arthur: knights ride out on adventures, until one can draw the sword from the stone."""
