"""Makes the reader's models. `python -m training DATA` does it all; see docs/reader.md."""
