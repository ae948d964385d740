"""How likely each number is, given what the model saw in each column of its box."""

from collections import defaultdict

import numpy as np

from games.reading import Value
from scorer.models import CHARACTERS
from scorer.pixels import Floats

BEAM = 24
FAINTEST = 1e-6
HUMILITY = 0.85
"""Chances are raised to this power. A stranger's digits surprise the model more often than it expects."""
UNREADABLE_ABOVE = 0.3


def number_chances(views: Floats, values: range, seen: float = 1) -> dict[Value | None, float]:
    """Each view holds each character's chance, column by column. `None` is an empty box, a crossed one or a dash."""
    chances: dict[Value | None, float] = defaultdict(float)
    for columns in views:
        for text, chance in _texts(columns).items():
            if text in ("", "-"):
                chances[None] += seen * chance / len(views)
            elif text.removeprefix("-").isdigit() and int(text) in values:
                chances[int(text)] += seen * chance / len(views)
    explained, total = sum(chances.values()), sum(chance**HUMILITY for chance in chances.values())
    offer = {value: chance**HUMILITY / total * explained for value, chance in chances.items()}
    if 1 - explained > UNREADABLE_ABOVE:
        # Writing that is no allowed number must end in a question, so its share goes evenly to the likeliest answers.
        plainest = sorted(values, key=abs)[:2]
        likeliest = dict.fromkeys([*sorted(offer, key=offer.__getitem__, reverse=True)[:2], None, *plainest])
        for value in list(likeliest)[:3]:
            offer[value] = offer.get(value, 0) + (1 - explained) / 3
    return offer


def _texts(columns: Floats) -> dict[str, float]:
    """CTC's prefix search. A path is known by its text so far and its last character, as a repeat adds nothing."""
    paths = {("", "_"): 1.0}
    for column, order in zip(columns.T.tolist(), np.argsort(-columns.T).tolist(), strict=True):
        onward: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), chance in paths.items():
            for index in order:
                if (further := chance * column[index]) < FAINTEST:
                    break
                sign = CHARACTERS[index]
                onward[text if sign in ("_", last) else text + sign, sign] += further
        paths = onward if len(onward) <= BEAM else dict(sorted(onward.items(), key=lambda path: -path[1])[:BEAM])
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in paths.items():
        texts[text] += chance
    return texts
