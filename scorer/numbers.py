"""How likely each number is, given what the model saw in each column of its box."""

from collections import defaultdict

from games.reading import Value
from scorer.models import CHARACTERS
from scorer.pixels import Floats

BEAM = 24
FAINTEST = 1e-6


def number_chances(columns: Floats, values: range) -> dict[Value | None, float]:
    """`columns` holds each character's chance, column by column. `None` is an empty or a crossed box."""
    chances: dict[Value | None, float] = defaultdict(float)
    for text, chance in _texts(columns).items():
        if not text:
            chances[None] += chance
        elif text.removeprefix("-").isdigit() and int(text) in values:
            chances[int(text)] += chance
    # Writing that is no allowed number must end in a question, so its share goes evenly to the likeliest answers.
    unexplained = max(0.0, 1 - sum(chances.values()))
    likeliest = dict.fromkeys([*sorted(chances, key=chances.__getitem__, reverse=True)[:2], None, values[0]])
    for value in list(likeliest)[:3]:
        chances[value] += unexplained / 3
    return chances


def _texts(columns: Floats) -> dict[str, float]:
    """CTC's prefix search. A path is known by its text so far and its last character, as a repeat adds nothing."""
    paths = {("", "_"): 1.0}
    for column in columns.T.tolist():
        onward: dict[tuple[str, str], float] = defaultdict(float)
        for sign, share in zip(CHARACTERS, column, strict=True):
            for (text, last), chance in paths.items() if share > FAINTEST else ():
                onward[text if sign in ("_", last) else text + sign, sign] += chance * share
        paths = dict(sorted(onward.items(), key=lambda path: -path[1])[:BEAM])
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in paths.items():
        texts[text] += chance
    return texts
