"""Jinja pages, with their styles and scripts in `static/`. A game's own are in folders of its name."""
