"""The same sheet in large print, on two pages: the chart, and the ship's log."""
