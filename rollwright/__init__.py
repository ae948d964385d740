"""Rollwright."""
