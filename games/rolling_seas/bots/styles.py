"""What each bot cares about."""

from dataclasses import dataclass, replace

from games.errors import OptionError


@dataclass(frozen=True)
class Style:
    """The defaults are the all-rounder's, found by a search over seeded games. Worths are in points."""

    ports: float = 1.1
    fights: float = 0.8
    exploring: float = 1.2
    """Like `ports` and `fights`, a weight on what it reckons that to be worth."""

    pace: float = 0.1
    """Tales that it expects to tell a round."""
    haste: float = 0.3
    """How fast a goal's pull fades with the turns needed to get there."""
    speed: float = 0.45
    """Squares that it expects to sail for a point of movement."""
    next_best: float = 0.38
    """How much a goal counts beside a stronger one."""
    patience: float = 0.56
    """What it thinks a tale gains for each round that it could still wait."""

    gold: float = 1.15
    provision: float = 0.92
    wind: float = 4.0
    ship: float = 0.87
    cannon: float = 0.35
    """Like `ship`, for each round left."""
    monolith: float = 20.0
    """For each one found on the way to the third."""

    gold_box: float = 0.2
    provision_box: float = 0.1
    ship_box: float = 0.0
    cannon_box: float = 0.0
    """Like the other boxes, the worth of each step along its track, for the yellow boxes farther on."""

    whims: int = 0
    """Choices in a hundred that are made at random."""
    retraces: bool = False
    """Whether its whims keep to the route already drawn."""


_BEST = Style()
STYLES = {
    "all-rounder": _BEST,
    "ports": replace(_BEST, ports=1.8, fights=0.65, exploring=0.8),
    "fights": replace(_BEST, ports=1.0, fights=1.5, exploring=0.9, cannon=0.45),
    "exploring": replace(_BEST, ports=0.95, fights=0.7, exploring=2.2, monolith=8.0),
    "chase-gold": replace(_BEST, gold_box=8.0),
    "chase-provisions": replace(_BEST, provision_box=4.0, provision=0.2),
    "chase-ships": replace(_BEST, ship_box=50.0, gold=5.0),
    "chase-cannons": replace(_BEST, cannon_box=14.0, gold=3.0),
    "chase-monoliths": replace(_BEST, monolith=60.0),
    "dawdler": replace(_BEST, whims=40, retraces=True),
    "random": replace(_BEST, whims=100),
}
GOAL_SEEKERS = tuple(name for name, style in STYLES.items() if not style.whims)


def find_style(name: str) -> Style:
    if name not in STYLES:
        raise OptionError(f"There is no bot called {name!r}. Choose from: {', '.join(STYLES)}.")
    return STYLES[name]
