"""A photo in, a report out."""
