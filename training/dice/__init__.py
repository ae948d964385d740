"""Makes the two networks that read dice: `python -m training.dice DATA`."""
