"""Rolling Seas on a screen."""
