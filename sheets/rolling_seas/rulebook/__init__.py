"""The illustrated rulebook, a module for each pair of pages."""
