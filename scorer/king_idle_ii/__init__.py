"""Reads a photo of a hand of King Idle II: `codes` name the cards, and `strays` are those that show no code."""

from scorer.king_idle_ii.looking import look

__all__ = ["look"]
