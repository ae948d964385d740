"""Cards of any game: laying them out to be cut, and making them from a spreadsheet or a folder of pictures."""
