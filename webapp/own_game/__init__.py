"""The table of any game that a sheet file describes."""
