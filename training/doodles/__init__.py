"""Fields filled at random, with the answers that the models should give.

No game is played. Rare and illegal marks are made common, so that the models read the ink and know no rules.
"""

UNKNOWN = -1
"""An answer that the ink does not settle, such as what lies under a scribble. It is left out of the loss."""
DOUBTED = 2
"""An answer that is probably no, but not so surely that nobody need be asked."""
