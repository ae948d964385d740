"""For real dice and the printed deck: the host says what was drawn, and the table keeps it for the referee."""

from dataclasses import dataclass, replace
from typing import Self

from games.errors import IllegalActionError, InputError
from games.reading import Json
from games.rolling_seas.dealer import Dealer, Phase
from games.rolling_seas.deck import ROUNDS, SETUP_CARDS, why_not_dealt
from games.rolling_seas.draws import DrawError, Draws
from games.rolling_seas.edition import Adventure, Card, Kind
from games.rolling_seas.table_view import ENTRY_WORDS, card_stub

KEYS = {"setup": ("setup",), "card": ("card",), "dice": ("winds", "exploration")}
"""What an action holds for each thing that can be entered."""


@dataclass(frozen=True)
class Scribe(Dealer):
    """It begins with no set-up cards. Battles are still the table's to roll, if anybody asks."""

    @property
    def wants(self) -> str | None:
        """What the next `next` must say."""
        if not self.shown.setup:
            return "setup"
        if self.phase is Phase.CARD:
            return "dice"
        return "card" if self.round < ROUNDS else None

    def with_chance(self, action: Json, seed: str) -> Json:
        if action.get("type") == "mend":
            said = {key: action[key] for keys in KEYS.values() for key in keys if key in action}
            return {"type": "mend", "round": action.get("round")} | said
        if action.get("type") != "next" or not self.wants:
            return super().with_chance(action, seed)
        if missing := [key for key in KEYS[self.wants] if key not in action]:
            raise InputError(f'This table plays with real dice and cards. Say what was drawn, as "{missing[0]}".')
        return {"type": "next"} | {key: action[key] for key in KEYS[self.wants]}

    def apply(self, action: Json) -> Self:
        if action.get("type") == "mend":
            return self._mended(action)
        if action.get("type") == "next" and self.wants == "setup":
            return self._showing(self.draws() | {"setup": action.get("setup")})
        return super().apply(action)

    def view(self, seat: int | None = None) -> Json:
        view = super().view(seat)
        if self.wants == "setup":
            view["instruction"] = f"Turn over {SETUP_CARDS} adventure cards for the set-up. The host enters them."
        entry = self.wants and {"wants": self.wants, "words": ENTRY_WORDS[self.wants]}
        return view | {"entry": entry, "deck": [self._in_deck(card) for card in self._cards()]}

    def _cards(self) -> list[Card]:
        cards = self.shown.edition.cards.values()
        return [card for card in cards if self.shown.ambush or not _is_ambush(card)]

    def _in_deck(self, card: Card) -> Json:
        """With whether it can be what is entered next."""
        shown = self.shown
        if self.wants == "setup":
            return card_stub(card) | {"possible": isinstance(card, Adventure) and not _is_ambush(card)}
        dealt = [turn.card for turn in shown.rounds]
        return card_stub(card) | {"possible": not why_not_dealt(card, shown.setup, dealt, shown.ambush)}

    def _mended(self, action: Json) -> Self:
        """A slip in an earlier entry is put right without undoing the rounds since."""
        number, record = action.get("round"), self.draws()
        if type(number) is not int or not 0 <= number <= self.round:
            raise InputError(f'Only a round that has been entered can be mended. Give a "round" of 0 to {self.round}.')
        entry = record["rounds"][number - 1] if number else record
        keys = KEYS["card"] + KEYS["dice"] if number else KEYS["setup"]
        changes = {key: action[key] for key in keys if key in action and entry.get(key)}
        if not changes:
            raise IllegalActionError("nothing-to-mend", "That has not been entered yet, so there is nothing to mend.")
        entry.update(changes)
        return self._showing(record)

    def _showing(self, record: Json) -> Self:
        try:
            return replace(self, shown=Draws.from_json(record))
        except DrawError as error:
            raise InputError(f"The table cannot take that: {error.cause}.") from None


def _is_ambush(card: Card) -> bool:
    return isinstance(card, Adventure) and card.kind is Kind.AMBUSH
