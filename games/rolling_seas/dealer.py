"""The machine that a table runs: it deals the cards and rolls the dice, and knows nothing of any sheet."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from games.chance import Chance
from games.errors import IllegalActionError, InputError, OptionError
from games.reading import Json
from games.rolling_seas.battle import roll_battle
from games.rolling_seas.deck import ROUNDS, deal
from games.rolling_seas.dice import roll
from games.rolling_seas.draws import PLAYERS, DrawError, Draws, dice_json
from games.rolling_seas.edition import Edition, find_edition
from games.rolling_seas.maps import MAPS
from games.rolling_seas.table_view import table_view

OPTIONS: Json = {"map": 1, "ambush": False}
"""With their defaults."""


class Phase(StrEnum):
    SETUP = "setup"
    CARD = "card"
    DICE = "dice"
    OVER = "over"


@dataclass(frozen=True)
class Dealer:
    """It holds only what has been shown. The seed comes with each call of `with_chance`, and is not kept."""

    shown: Draws
    is_over: bool = False

    @property
    def round(self) -> int:
        return len(self.shown.rounds)

    @property
    def phase(self) -> Phase:
        if self.is_over:
            return Phase.OVER
        if not self.shown.rounds:
            return Phase.SETUP
        return Phase.DICE if self.shown.rounds[-1].dice else Phase.CARD

    @property
    def open_battles(self) -> list[tuple[int, int]]:
        """(ambusher, victim) for each battle that could be fought now. Battles follow the round's actions."""
        return list(dict.fromkeys(self.shown.waiting_ambushes())) if self.phase is Phase.DICE else []

    def legal_actions(self, seat: int | None = None) -> list[Json]:
        """The host moves on and may roll any battle. A seat may roll its own."""
        counts = range(len(self.shown.edition.cannons) + 1)
        battles = [
            {"type": "battle", "round": self.round, "ambusher": ambusher, "victim": victim, "cannons": [one, other]}
            for ambusher, victim in self.open_battles
            if seat in (None, ambusher, victim)
            for one in counts
            for other in counts
        ]
        return [{"type": "next"}, *battles] if seat is None and not self.is_over else battles

    def with_chance(self, action: Json, seed: str) -> Json:
        """Any outcome that the asker put in the action is dropped."""
        self._check(action)
        if action["type"] == "battle":
            pair = (action["ambusher"], action["victim"])
            earlier = sum((battle.ambusher, battle.victim) == pair for battle in self.shown.battles)
            rolls = roll_battle(Chance(seed, "battle", self.round, *pair, earlier))
            asked = {key: action[key] for key in ("type", "round", "ambusher", "victim", "cannons")}
            return asked | {"rolls": list(rolls)}
        if self.phase is Phase.CARD:
            return {"type": "next"} | dice_json(roll(Chance(seed, "dice", self.round)))
        if self.round == ROUNDS:
            return {"type": "next"}
        _, deck = deal(self.shown.edition, self.shown.ambush, Chance(seed, "deck", 0))
        return {"type": "next", "card": deck[self.round].name}

    def apply(self, action: Json) -> Self:
        self._check(action)
        try:
            if action["type"] == "battle":
                return replace(self, shown=self.shown.with_battle(action))
            if self.phase is Phase.CARD:
                return replace(self, shown=self.shown.with_dice(action))
            if self.round == ROUNDS:
                return replace(self, is_over=True)
            return replace(self, shown=self.shown.with_card(action))
        except DrawError as error:
            raise InputError(f"The table cannot take that: {error.cause}.") from None

    def until(self, number: int) -> Self:
        """As it stood at the end of that round."""
        battles = tuple(battle for battle in self.shown.battles if battle.round <= number)
        return type(self)(replace(self.shown, rounds=self.shown.rounds[:number], battles=battles))

    def view(self, seat: int | None = None) -> Json:
        return table_view(self.shown, self.phase.value, self.open_battles)

    def draws(self) -> Json:
        return self.shown.to_json()

    def _check(self, action: Json) -> None:
        if action.get("type") not in ("next", "battle"):
            raise InputError('This table has no action of that "type". Send one such as "next" or "battle".')
        if self.is_over:
            raise IllegalActionError("game-over", "The game is over. Score the sheets, or open a new table.")
        if action["type"] == "battle":
            self._check_battle(action)

    def _check_battle(self, action: Json) -> None:
        if any(type(action.get(key)) is not int for key in ("round", "ambusher", "victim")):
            raise InputError(
                'A battle needs its "round", and the seats of the "ambusher" and the "victim", as numbers.'
            )
        cannons, most = action.get("cannons"), len(self.shown.edition.cannons)
        if not (
            isinstance(cannons, list) and len(cannons) == 2 and all(type(n) is int and 0 <= n <= most for n in cannons)
        ):
            raise InputError(f"A battle needs the ambusher's and the victim's cannons, each from 0 to {most}.")
        if action["round"] != self.round:
            raise IllegalActionError(
                "battle-round", f"The table is on round {self.round}. Roll the battle for that one."
            )
        if self.phase is not Phase.DICE:
            raise IllegalActionError("battle-too-early", "Battles come after the round's actions. Roll the dice first.")
        if (action["ambusher"], action["victim"]) not in self.open_battles:
            message = "That player has no ambush waiting on that map. Each ambush is fought once, after it is drawn."
            raise IllegalActionError("no-ambush", message)


def open_table(edition_id: str, players: int, options: Json, seed: str) -> Dealer:
    return set_table(find_edition(edition_id), players, options, seed)


def set_table(edition: Edition, players: int, options: Json, seed: str) -> Dealer:
    """The table at round 0, with its two set-up cards dealt."""
    if players not in PLAYERS:
        raise OptionError(f"Rolling Seas is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {players}.")
    number, ambush = _checked(options, players)
    setup, _ = deal(edition, ambush, Chance(seed, "deck", 0))
    return Dealer(Draws(edition, number, players, ambush, setup))


def _checked(options: Json, players: int) -> tuple[int, bool]:
    for name in options:
        if name not in OPTIONS:
            raise OptionError(f"Rolling Seas has no option {name!r}. Choose from: {', '.join(OPTIONS)}.")
    chosen = OPTIONS | options
    if type(chosen["map"]) is not int or chosen["map"] not in MAPS:
        raise OptionError(f"There is no map {chosen['map']!r}. Choose a number from {MAPS[0]} to {MAPS[-1]}.")
    if not isinstance(chosen["ambush"], bool):
        raise OptionError("The ambush option is either true or false.")
    if chosen["ambush"] and players == 1:
        raise OptionError("Ambush cards need two players or more. Add a player, or leave them out.")
    return chosen["map"], chosen["ambush"]
