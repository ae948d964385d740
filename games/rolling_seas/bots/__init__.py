"""Bots that play Rolling Seas. Each sees the sheet in front of it, and no card or die to come.

Their sums use only +, -, * and /, which give the same floats on every machine. `sum` and `**` do not.
"""
