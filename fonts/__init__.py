"""Fonts and icons, with their licences."""
