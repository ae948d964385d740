"""King Idle II, by BMK Workshop: the rules, a bot, and the check of a hand."""
