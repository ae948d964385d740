"""A pen and a camera, for samples, tests and training."""
