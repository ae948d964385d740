"""Positions laid out card by card. `r-king` is short for `royalshire-king`, and so for each Territory."""

from dataclasses import replace

import pytest

from games.errors import IllegalActionError
from games.king_idle_ii.cards import COMPULSORY, TERRITORIES, in_order, without
from games.king_idle_ii.edition import Rules
from games.king_idle_ii.position import IdlePosition
from games.king_idle_ii.state import State, Step

KINGDOM = "r-realm r-queen r-soldier r-farmer r-peasant"
_IN_FULL = {territory[0]: territory for territory in TERRITORIES}


def cards(words):
    return [f"{_IN_FULL[word[0]]}{word[1:]}" if word[1] == "-" else word for word in words.split()]


class Table:
    """It is seat 1's turn, after the draw unless `top` is given. `top` is drawn first to last."""

    def __init__(self, *hands, top="", discards="", cursed=None, pile=True, **options):
        rules = Rules.chosen(None, options)
        held = {seat: in_order(cards(hand)) for seat, hand in enumerate(hands, 1)}
        placed = [*cards(" ".join((*hands, top, discards))), *["witch"] * bool(cursed)]
        # The harmless cards come to the top, so that a draw is quiet unless a test says otherwise.
        rest = sorted(without(rules.deck, placed), key=lambda card: (card not in COMPULSORY, "realm" not in card))
        self.spare = () if pile else tuple(rest)
        pickup = (*(rest if pile else ()), *cards(top)[::-1])
        stage = Step.DRAW if top else Step.PLAY
        self.position = IdlePosition(
            State(rules, held, pickup, tuple(cards(discards)), 1, 1, stage=stage, cursed=cursed)
        )

    @property
    def state(self):
        return self.position.state

    @property
    def asked(self):
        return self.state.asked.step.value, *self.position.due

    @property
    def winners(self):
        return self.position.result and self.position.result.winners

    def set(self, **changes):
        self.position = IdlePosition(replace(self.state, **changes))
        return self

    def holds(self, seat, words):
        return self.state.hands[seat] == in_order(cards(words))

    def discarded(self, words):
        return list(self.state.discards) == cards(words)

    def offered(self, kind):
        return [action for action in self.position.legal_actions(*self.position.due) if action["type"] == kind]

    def _action(self, kind, card="", **keys):
        named = {"cards": cards(card)} if kind == "cure" else {"card": cards(card)[0]} if card else {}
        return {"type": kind, "seat": self.position.due[0], **named, **keys}

    def do(self, kind, card="", seed="seed", **keys):
        self.position = self.position.apply(self.position.with_chance(self._action(kind, card, **keys), seed))
        assert sorted([*self.state.cards(), *self.spare]) == self.state.rules.sorted_deck
        return self

    def refuses(self, kind, card="", **keys):
        """The rule that it names."""
        before = repr(self.state)
        with pytest.raises(IllegalActionError) as refusal:
            self.position.apply(self._action(kind, card, **keys))
        assert repr(self.state) == before
        return refusal.value.rule
