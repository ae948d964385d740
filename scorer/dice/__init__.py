"""Ordinary dice in a picture: `finder` proposes places, `faces` looks at each, and `throw` settles what is there."""
