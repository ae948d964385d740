"""A game at a table: whichever dealer its mode calls for, the third monoliths claimed, and the seats left empty."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from games.errors import IllegalActionError, InputError
from games.game import Mode
from games.reading import Json
from games.rolling_seas.box import BoxDealer
from games.rolling_seas.dealer import Dealer, Phase, open_table
from games.rolling_seas.entering import Scribe
from games.rolling_seas.opening import solo_rank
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
        if isinstance(self.dealer, Dealer) and (self.dealer.shown.battles or self.dealer.shown.waiting_ambushes()):
            return "Ambushes have been laid between neighbours"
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
        if action.get("type") != "monolith":
            return self.dealer.with_chance(action, seed)
        return {key: action.get(key) for key in ("type", "round", "seat")} | {"claimed": action.get("claimed", True)}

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
        view = with_stand_ins(self.dealer.view(seat), self.players, self.empty)
        return view | {"monoliths": {"round": self.claim_round, "claims": claims}}

    def past(self) -> list[Json]:
        views = (self.dealer.until(number).view() for number in range(self.round + 1))
        shown = ("round", "phase", "cards", "dice", "instruction")
        return [with_stand_ins({key: view[key] for key in shown}, self.players, self.empty) for view in views]

    def draws(self) -> Json:
        return self.dealer.draws()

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


def open_sitting(edition_id: str, players: int, options: Json, seed: str) -> Sitting:
    mode = Mode(options.get("mode", Mode.DEALT))
    dealer = open_table(edition_id, players, {name: options[name] for name in options if name != "mode"}, seed)
    if mode is Mode.BOX:
        return Sitting(BoxDealer(players), players)
    return Sitting(Scribe(replace(dealer.shown, setup=())) if mode is Mode.ENTERED else dealer, players)
