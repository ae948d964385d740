"""The game as a table runs it, and what each seat may see."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.chance import Chance
from games.king_idle_ii.actions import MOVES, check, details_of, legal_actions
from games.king_idle_ii.cards import EVENTS
from games.king_idle_ii.kingdom import nearest
from games.king_idle_ii.state import State, Step
from games.king_idle_ii.turn import dealt, settle
from games.reading import Json
from games.turns import Deal, Line, Result

_NOT_PLAYS = ("declare", "end")
_STEPS_OF_A_PLAY = (Step.RANSOM, Step.TRADE, Step.SALVAGE, Step.BARTER)
_LUCK = 2**52
"""JSON keeps whole numbers up to here."""


@dataclass(frozen=True)
class IdlePosition:
    state: State

    @classmethod
    def dealt(cls, deal: Deal) -> "IdlePosition":
        return cls(dealt(deal))

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def due(self) -> list[int]:
        state = self.state
        return [] if state.result else [state.ask.seat if state.ask else state.turn]

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def news(self) -> Sequence[Line]:
        return self.state.news

    @property
    def is_mid_move(self) -> bool:
        ask = self.state.ask
        return bool(ask and (ask.done or ask.step in _STEPS_OF_A_PLAY or (ask.step is Step.LOSE and not ask.other)))

    def legal_actions(self, seat: int) -> list[Json]:
        return legal_actions(self.state, seat)

    def with_chance(self, action: Json, seed: str) -> Json:
        """Every shuffle and blind pick that the action sets off follows from its `luck`."""
        details, luck = details_of(action), Chance(seed, "luck", self.state.moves).below(_LUCK)
        return {"type": action["type"], "seat": action.get("seat"), **details, "luck": luck}

    def apply(self, action: Json) -> "IdlePosition":
        check(self.state, action)
        state, ask = self.state.after(action.get("luck", 0)), self.state.asked
        state.ask = None
        if ask.step is Step.PLAY and action["type"] not in _NOT_PLAYS:
            state.stage, state.idle_turns = Step.PLAYED, 0
        MOVES[action["type"]].effect(state, ask, action)
        settle(state)
        return IdlePosition(state)

    def view(self, seat: int | None) -> Json:
        state, ask = self.state, self.state.asked
        view = {
            "options": list(state.rules.options),
            "turn": state.turn,
            "ask": ask._asdict() | {"picked": list(ask.picked) if seat == ask.seat else []},
            "hand_sizes": [len(hand) for hand in state.hands.values()],
            "pickup": len(state.pickup),
            "discards": len(state.discards),
            "top_discards": list(state.discards[-state.rules.edition.salvage_depth :]),
            "cursed": state.cursed,
            "out": list(state.out),
            "kingdoms": [self._kingdom(each) for each in state.hands] if state.result else None,
        }
        if seat:
            view |= {"hand": list(state.hands[seat]), "fresh": list(state.fresh.get(seat, ()))}
            view |= {"kingdom": self._kingdom(seat), "must_wait": state.has_lifted_curse and seat == state.turn}
        return view

    def audit(self) -> None:
        assert sorted(self.state.cards()) == self.state.rules.sorted_deck, "a card has been lost or made"

    def _kingdom(self, seat: int) -> Json:
        hand = self.state.hands[seat]
        barring = [card for card in hand if card in EVENTS]
        return nearest(hand, self.state.rules.advanced).to_json() | {"barred_by": barring}
