"""A game at a table: whichever dealer its mode calls for, the third monoliths claimed, and the seats left empty."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from games.errors import IllegalActionError, InputError
from games.game import Mode
from games.reading import Json
from games.rolling_seas.box import BoxDealer
from games.rolling_seas.dealer import Dealer, Phase, open_table
from games.rolling_seas.draws import Claim, Round
from games.rolling_seas.entering import Scribe
from games.rolling_seas.opening import SOLO_MONOLITH_ROUNDS, solo_rank
from games.rolling_seas.table_view import monolith_view, with_stand_ins

LOWEST_RANK = 3


@dataclass(frozen=True)
class Sitting:
    dealer: Dealer | BoxDealer
    players: int
    claims: Mapping[int, int] = field(default_factory=dict)
    """The round in which each seat reached its third monolith."""
    empty: frozenset[int] = frozenset()

    @property
    def round(self) -> int:
        return self.dealer.round

    @property
    def is_over(self) -> bool:
        return self.dealer.is_over

    @property
    def why_seats_are_fixed(self) -> str | None:
        if self.claims:
            return "A third monolith has been claimed"
        if isinstance(self.dealer, Dealer) and self.dealer.shown.ambushes():
            return "Ambushes have been laid between neighbours"
        if self.players == 1 and self.round > SOLO_MONOLITH_ROUNDS[0]:
            return f"A solo game has its own monolith rewards after round {SOLO_MONOLITH_ROUNDS[0]}"
        return None

    @property
    def awaits(self) -> str | None:
        if isinstance(self.dealer, Scribe) and self.dealer.wants:
            return "The host enters what was drawn."
        return None

    @property
    def claim_round(self) -> int | None:
        """That of the latest dice, so that whoever is slow to claim has until the next are rolled."""
        return None if self.is_over else (self.round - (self.dealer.phase is Phase.CARD) or None)

    def without(self, seats: Collection[int]) -> Self:
        return replace(self, empty=frozenset(seats))

    def legal_actions(self, seat: int | None = None) -> list[Json]:
        claims = [
            {"type": "monolith", "round": self.claim_round, "seat": each, "claimed": each not in self.claims}
            for each in range(1, self.players + 1)
            if self.claim_round and seat in (None, each)
        ]
        return [*self.dealer.legal_actions(seat), *claims]

    def with_chance(self, action: Json, seed: str) -> Json:
        if action.get("type") == "monolith":
            claimed = action.get("claimed", True)
            return {key: action.get(key) for key in ("type", "round", "seat")} | {"claimed": claimed}
        logged, ambush = self.dealer.with_chance(action, seed), _ambush_round(self.dealer)
        # Who laid an ambush on whom must outlast any later coming and going, so it is logged with that round's dice.
        if logged["type"] == "next" and ambush and not ambush.dice and self.empty:
            return logged | {"absent": sorted(self.empty)}
        return logged

    def apply(self, action: Json) -> Self:
        if action.get("type") != "monolith":
            return replace(self, dealer=self.dealer.apply(action))
        self._check_claim(action)
        others = {seat: number for seat, number in self.claims.items() if seat != action["seat"]}
        return replace(self, claims=others | ({action["seat"]: action["round"]} if action["claimed"] else {}))

    def view(self, seat: int | None = None) -> Json:
        """The same for everybody, since this game keeps no secret from one seat that another knows."""
        edition = self.dealer.shown.edition if isinstance(self.dealer, Dealer) else None
        claims = [monolith_view(each, number, self._rank(number), edition) for each, number in self.claims.items()]
        return self._view_of(self.dealer) | {"monoliths": {"round": self.claim_round, "claims": claims}}

    def past(self) -> list[Json]:
        views = (self._view_of(self.dealer.until(number)) for number in range(self.round + 1))
        shown = ("round", "phase", "cards", "dice", "instruction")
        return [{key: view[key] for key in shown} for view in views]

    def draws(self) -> Json:
        if isinstance(self.dealer, BoxDealer):
            return self.dealer.draws()
        return replace(self.dealer.shown, monoliths=tuple(Claim(*claim) for claim in self.claims.items())).to_json()

    def _view_of(self, dealer: Dealer | BoxDealer) -> Json:
        ambush = _ambush_round(dealer)
        return with_stand_ins(dealer.view(), self.players, ambush.absent if ambush and ambush.dice else self.empty)

    def _rank(self, number: int) -> int:
        """Those who finish in the same round share a rank."""
        if self.players == 1:
            return solo_rank(number)
        return min(1 + sum(other < number for other in self.claims.values()), LOWEST_RANK)

    def _check_claim(self, action: Json) -> None:
        seat, number, claimed = action.get("seat"), action.get("round"), action.get("claimed")
        if type(seat) is not int or not 1 <= seat <= self.players or type(number) is not int:
            raise InputError(f'A claim needs its "round", and a "seat" from 1 to {self.players}, as numbers.')
        if type(claimed) is not bool:
            raise InputError('"claimed" is true to claim a third monolith, or false to take that back.')
        if number != self.claim_round:
            message = "A third monolith is claimed in the round of the latest dice. Look at the table, and try again."
            raise IllegalActionError("claim-round", message)
        if claimed == (seat in self.claims):
            message = "is claimed already" if claimed else "has not been claimed"
            raise IllegalActionError("claim-twice", f"That player's third monolith {message}.")


def _ambush_round(dealer: Dealer | BoxDealer) -> Round | None:
    """The latest round, if its card is an ambush."""
    rounds = dealer.shown.rounds if isinstance(dealer, Dealer) else ()
    return rounds[-1] if rounds and rounds[-1].ambush_side else None


def open_sitting(edition_id: str, players: int, options: Json, seed: str) -> Sitting:
    mode = Mode(options.get("mode", Mode.DEALT))
    dealer = open_table(edition_id, players, {name: options[name] for name in options if name != "mode"}, seed)
    if mode is Mode.BOX:
        return Sitting(BoxDealer(players), players)
    return Sitting(Scribe(replace(dealer.shown, setup=())) if mode is Mode.ENTERED else dealer, players)
