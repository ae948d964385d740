"""What one seat holds, and how much of it the others may see."""

from dataclasses import dataclass, replace
from typing import Self

from games.reading import Json
from games.the_king_is_dead.actions import Play, Summon, way_json
from games.the_king_is_dead.board import crowd_json
from games.the_king_is_dead.britain import Crowd, crowd_of
from games.the_king_is_dead.cards import Card


@dataclass(frozen=True)
class Player:
    court: Crowd
    hand: tuple[Card, ...]
    discards: tuple[Card, ...] = ()
    has_disc: bool = True
    last_play: Play | None = None
    """What the top discard did."""
    last_summons: Summon | None = None

    def playing(self, play: Play, pins: bool) -> Self:
        place = self.hand.index(play.choice.card)
        hand, discards = self.hand[:place] + self.hand[place + 1 :], (*self.discards, play.choice.card)
        has_disc = self.has_disc and not pins
        return replace(self, hand=hand, discards=discards, has_disc=has_disc, last_play=play, last_summons=None)

    def summoning(self, summons: Summon) -> Self:
        return replace(self, court=crowd_of((*self.court, summons.faction)), last_summons=summons)

    def view(self, is_open: bool) -> Json:
        """Of another's discards, only the top card shows."""
        view = {"court": crowd_json(self.court), "cards": len(self.hand), "has_disc": self.has_disc, "top": self._top()}
        return view | {"hand": list(self.hand), "discards": list(self.discards)} if is_open else view

    def _top(self) -> Json | None:
        if self.last_play is None:
            return None
        summoned = self.last_summons and [self.last_summons.faction, self.last_summons.region]
        return self.last_play.choice.to_json() | way_json(self.last_play.way) | {"summoned": summoned}
