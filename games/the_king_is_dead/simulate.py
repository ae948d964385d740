"""A whole game played by bots, and the one chronicle that it leaves."""

from games.chance import Chance
from games.errors import OptionError
from games.game import PlayedSheet, Playthrough
from games.playout import Playout
from games.reading import Finding, Judgement
from games.the_king_is_dead.chronicle import Chronicle
from games.the_king_is_dead.judge import NO_RESULT
from games.the_king_is_dead.mistakes import MISTAKES
from games.the_king_is_dead.position import Position
from games.the_king_is_dead.proclamation import score_of
from games.the_king_is_dead.reckoning import reckon


def rule_to_break(mistake: str | None, seed: int) -> str | None:
    if mistake == "any":
        return Chance(seed, "mistake").choice(list(MISTAKES))
    if mistake is not None and mistake not in MISTAKES:
        raise OptionError(f"There is no rule called {mistake!r} to break. Choose any, or from: {', '.join(MISTAKES)}.")
    return mistake


def written_up(playout: Playout, rule: str | None = None) -> Playthrough:
    position = playout.match.position
    assert isinstance(position, Position)
    chronicle, deal = position.chronicle, playout.match.deal
    reckoning = reckon(chronicle)
    reading = {"edition": deal.edition, **chronicle.reading}
    if rule is None:
        reading |= {f"crowned.{seat}": True for seat in reckoning.winners}
        truth = Judgement(score_of(reckoning), proven=True)
    else:
        changes = MISTAKES[rule](chronicle, Chance(deal.seed, rule))
        reading = {name: value for name, value in {**reading, **changes}.items() if value}
        written = Chronicle.from_reading(reading)
        finding = Finding(rule, "This chronicle was spoilt on purpose.", tuple(changes))
        truth = Judgement(score_of(reckon(written)) if written.is_whole else NO_RESULT, (finding,))
    return Playthrough(playout.record, None, (PlayedSheet("", (), reading, truth),))
