"""A whole game played by bots, and the one chronicle that it leaves."""

from games.chance import Chance
from games.errors import OptionError
from games.game import PlayedSheet, Playthrough
from games.playout import Playout
from games.reading import Finding, Judgement
from games.the_king_is_dead.mistakes import MISTAKES
from games.the_king_is_dead.position import Position
from games.the_king_is_dead.proclamation import NO_RESULT, score_of
from games.the_king_is_dead.reckoning import reckon


def rule_to_break(mistake: str | None, seed: int) -> str | None:
    if mistake == "any":
        return Chance(seed, "mistake").choice(list(MISTAKES))
    if mistake is not None and mistake not in MISTAKES:
        raise OptionError(f"There is no rule called {mistake!r} to break. Choose any, or from: {', '.join(MISTAKES)}.")
    return mistake


def written_up(playout: Playout, rule: str | None = None) -> Playthrough:
    """The truth is the game's own reckoning, of the pieces and not of what is written down."""
    position, deal = playout.match.position, playout.match.deal
    assert isinstance(position, Position)
    true = position.chronicle
    if rule is None:
        reckoning = reckon(true)
        marks = true.reading | {f"crowned.{seat}": True for seat in reckoning.winners}
        truth = Judgement(score_of(reckoning), proven=True)
    else:
        spoilt = MISTAKES[rule](true, Chance(deal.seed, rule))
        marks = spoilt.reading
        changed = {name for name, _ in marks.items() ^ true.reading.items()}
        finding = Finding(rule, "This chronicle was spoilt on purpose.", tuple(sorted(changed)))
        truth = Judgement(score_of(reckon(spoilt)) if spoilt.is_whole else NO_RESULT, (finding,))
    return Playthrough(playout.record, None, (PlayedSheet("", (), {"edition": deal.edition, **marks}, truth),))
