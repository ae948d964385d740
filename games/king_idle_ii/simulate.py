"""A Basic game between bots, and the hands that would be photographed at its end."""

from games.chance import Chance
from games.errors import OptionError
from games.game import PlayedSheet, Playthrough
from games.king_idle_ii.cards import GAME_NAME, REALMS, WITCH, Hand, in_order
from games.king_idle_ii.edition import EDITIONS
from games.king_idle_ii.game import GAME, TURNS
from games.king_idle_ii.kingdom import may_declare, nearest
from games.king_idle_ii.position import IdlePosition
from games.king_idle_ii.proclamation import score_of
from games.playout import play_out
from games.reading import Finding, Json, Judgement
from games.turns import Deal


def simulate(seed: int, players: int, mistake: str | None) -> Playthrough:
    """The winner's hand is first. An empty one is left out."""
    if mistake not in (None, "any", *GAME.mistakes):
        raise OptionError(f"There is no mistake called {mistake!r}. Choose from: any, {', '.join(GAME.mistakes)}.")
    played = play_out(GAME_NAME, TURNS, Deal(EDITIONS.ids()[-1], players, {}, str(seed)))
    position = played.match.position
    assert isinstance(position, IdlePosition) and position.result
    state, places, chance = position.state, position.result.places, Chance(seed, "mistake")
    rule = chance.choice(GAME.mistakes) if mistake == "any" else mistake
    declarer = played.actions[-1]["seat"] if played.actions[-1]["type"] == "declare" else None
    sheets: list[PlayedSheet] = []
    for seat in sorted(places, key=places.__getitem__):
        if hand := state.hands[seat] + (WITCH,) * (state.cursed == seat):
            sheets.append(_sheet(seat, hand, seat == declarer, None if sheets else rule, chance))
    return Playthrough(played.record, None, tuple(sheets))


def _sheet(seat: int, hand: Hand, has_declared: bool, rule: str | None, chance: Chance) -> PlayedSheet:
    """A card that is slipped in may complete a Kingdom, but never spoils one."""
    findings: tuple[Finding, ...] = ()
    if rule:
        hand = in_order((*hand, *_smuggled(rule, hand, chance)))
        findings = (Finding(rule, "Cards were slipped into this hand after the game.", ("hand",)),)
    score = score_of(has_declared or may_declare(hand, advanced=False), nearest(hand, advanced=False), hand)
    reading: Json = {"hand": list(hand)}
    return PlayedSheet(f"Bot {seat}", (), reading, Judgement(score, findings, proven=True))


def _smuggled(rule: str, hand: Hand, chance: Chance) -> list[str]:
    if rule == "one-realm":
        # A hand no larger than the deal may hold two.
        count = max(2 - len(REALMS.intersection(hand)), EDITIONS.find().deal + 1 - len(hand))
        return chance.shuffled(in_order(REALMS.difference(hand)))[:count]
    card = chance.choice(hand)
    return [card] * (EDITIONS.find().copies(card) + 1 - hand.count(card))
