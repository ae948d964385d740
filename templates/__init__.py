"""Jinja pages, styles and scripts."""
