"""What a table showed: cards, dice and battles, and no player's choices. `draws.json` is its file."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from games.errors import InputError
from games.game import Mode
from games.grid import Direction
from games.reading import Json
from games.rolling_seas.battle import DECISIVE_ROLLS, Battle, handovers, neighbour
from games.rolling_seas.deck import ROUNDS, SETUP_CARDS, why_not_dealt
from games.rolling_seas.dice import PIPS, WIND_DICE, Dice
from games.rolling_seas.edition import Adventure, Card, Edition, Kind, Side, find_edition
from games.rolling_seas.maps import MAPS

FORMAT = 1
GAME_NAME = "rolling-seas"
PLAYERS = range(1, 9)


class DrawError(InputError):
    """A card, a roll or a battle that no table could have shown."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"These draws cannot be used: {self.cause}. Use the draws just as the table gave them."


@dataclass(frozen=True)
class Round:
    card: Card
    dice: Dice | None = None
    """Only the latest round of an unfinished game can be without."""
    absent: frozenset[int] = frozenset()
    """The seats that were empty while an ambush was laid. It is known once the dice are."""

    @property
    def ambush_side(self) -> Side | None:
        return self.card.passes if isinstance(self.card, Adventure) and self.card.kind is Kind.AMBUSH else None


class Claim(NamedTuple):
    seat: int
    round: int


class Ambushes(NamedTuple):
    """Those that one card laid."""

    side: Side
    absent: frozenset[int]
    pairs: list[tuple[int, int]]
    """(ambusher, victim)"""


@dataclass(frozen=True)
class Draws:
    edition: Edition
    map: int
    players: int
    ambush: bool
    setup: tuple[Adventure, ...]
    rounds: tuple[Round, ...] = ()
    battles: tuple[Battle, ...] = ()
    """Those that were rolled at the table. Others may have been fought with a real die."""
    monoliths: tuple[Claim, ...] = ()
    """The third monoliths that were claimed at the table. Others may have gone unclaimed."""

    @property
    def is_finished(self) -> bool:
        return len(self.rounds) == ROUNDS and self.rounds[-1].dice is not None

    def ambushes(self) -> list[Ambushes]:
        """A player who is left alone draws their own, and fights it as the empty seat's."""
        laid = []
        for turn in self.rounds:
            if side := turn.ambush_side:
                seats = set(range(1, self.players + 1)) - turn.absent
                alone = [(neighbour(seat, side, self.players), seat) for seat in seats]
                laid.append(Ambushes(side, turn.absent, handovers(side, self.players, turn.absent) or alone))
        return laid

    def waiting_ambushes(self) -> list[tuple[int, int]]:
        """(ambusher, victim) for each ambush that has been drawn and has had no battle here."""
        laid = sorted((pair for card in self.ambushes() for pair in card.pairs), key=lambda pair: pair[1])
        for battle in self.battles:
            laid.remove((battle.ambusher, battle.victim))
        return laid

    def with_card(self, record: Json) -> Self:
        """After the next round's card, named in `record`."""
        where = f"round {len(self.rounds) + 1}"
        if self.rounds and self.rounds[-1].dice is None:
            raise DrawError(f"round {len(self.rounds)} has no dice")
        if len(self.rounds) == ROUNDS:
            raise DrawError(f"a game has only {ROUNDS} rounds")
        card = _card(self.edition, record.get("card"), where)
        if why := why_not_dealt(card, self.setup, [turn.card for turn in self.rounds], self.ambush):
            raise DrawError(f"in {where}, {why}")
        return replace(self, rounds=(*self.rounds, Round(card)))

    def with_dice(self, record: Json) -> Self:
        """After the latest round's dice, given in `record` with any seats that were `absent`."""
        where = f"round {len(self.rounds)}"
        names = _list(record.get("winds"), f"the winds of {where}")
        if len(names) != WIND_DICE or not all(
            isinstance(name, str) and name in Direction.__members__ for name in names
        ):
            raise DrawError(f"{where} needs {WIND_DICE} winds, each one of {', '.join(Direction.__members__)}")
        if len(set(names)) == 1:
            raise DrawError(f"{where} has three equal winds, which are always rolled again")
        exploration = _number(record.get("exploration"), PIPS, f"the exploration die of {where}")
        dice = Dice(tuple(Direction[name] for name in names), exploration)
        *earlier, latest = self.rounds
        named = _list(record.get("absent", []), f"the absent seats of {where}") if latest.ambush_side else []
        absent = frozenset(_number(seat, range(1, self.players + 1), f"an absent seat of {where}") for seat in named)
        return replace(self, rounds=(*earlier, Round(latest.card, dice, absent)))

    def with_battle(self, record: Json) -> Self:
        """After a battle in one of the rounds so far."""
        seats, cannons = range(1, self.players + 1), range(len(self.edition.cannons) + 1)
        rolled = [turn for turn in self.rounds if turn.dice]
        if not rolled:
            raise DrawError("a battle comes before the first dice")
        first = self.battles[-1].round if self.battles else 1
        battle = Battle(
            _number(record.get("round"), range(first, len(rolled) + 1), "a battle's round"),
            _number(record.get("ambusher"), seats, "the ambusher's seat"),
            _number(record.get("victim"), seats, "the victim's seat"),
            tuple(_number(n, cannons, "a side's cannons") for n in _list(record.get("cannons"), "a battle's cannons")),
            tuple(_number(n, PIPS, "a battle's roll") for n in _list(record.get("rolls"), "a battle's rolls")),
        )
        if len(battle.cannons) != 2:
            raise DrawError("a battle needs the cannons of the ambusher and of the victim")
        if not battle.rolls or len(battle.rolls) != (1 if battle.rolls[0] in DECISIVE_ROLLS else 2):
            raise DrawError("a battle has the ambusher's roll, and then the victim's unless the first was a 1 or a 6")
        if (battle.ambusher, battle.victim) not in replace(self, rounds=self.rounds[: battle.round]).waiting_ambushes():
            raise DrawError(f"in round {battle.round}, seat {battle.ambusher} has no ambush on seat {battle.victim}")
        return replace(self, battles=(*self.battles, battle))

    def to_json(self) -> Json:
        return {
            "format": FORMAT,
            "game": GAME_NAME,
            "edition": self.edition.id,
            "map": self.map,
            "players": self.players,
            "options": {"ambush": self.ambush},
            "setup": [card.name for card in self.setup],
            "rounds": [_round_json(turn) for turn in self.rounds],
            "battles": [battle_json(battle) for battle in self.battles],
            **({"monoliths": [claim._asdict() for claim in self.monoliths]} if self.monoliths else {}),
        }

    @classmethod
    def from_json(cls, data: object) -> "Draws":
        """Raises `InputError` for anything that a table could not have shown. Unfinished draws are welcome."""
        record = _object(data, "the whole file")
        draws = _opening(record)
        for number, entry in enumerate(_list(record.get("rounds"), '"rounds"'), 1):
            turn = _object(entry, f"round {number}")
            draws = draws.with_card(turn)
            if "winds" in turn or "exploration" in turn:
                draws = draws.with_dice(turn)
        for entry in _list(record.get("battles", []), '"battles"'):
            draws = draws.with_battle(_object(entry, "a battle"))
        claims = _list(record.get("monoliths", []), '"monoliths"')
        return replace(draws, monoliths=tuple(_claim(draws, _object(entry, "a monolith")) for entry in claims))


def dice_json(dice: Dice) -> Json:
    return {"winds": [wind.name for wind in dice.winds], "exploration": dice.exploration}


def battle_json(battle: Battle) -> Json:
    seats = {"round": battle.round, "ambusher": battle.ambusher, "victim": battle.victim}
    return seats | {"cannons": list(battle.cannons), "rolls": list(battle.rolls)}


def _round_json(turn: Round) -> Json:
    absent = {"absent": sorted(turn.absent)} if turn.absent else {}
    return {"card": turn.card.name, **(dice_json(turn.dice) if turn.dice else {}), **absent}


def _claim(draws: Draws, record: Json) -> Claim:
    seat = _number(record.get("seat"), range(1, draws.players + 1), "a monolith's seat")
    return Claim(seat, _number(record.get("round"), range(1, ROUNDS + 1), "a monolith's round"))


def _opening(record: Json) -> Draws:
    version = record.get("format")
    if type(version) is int and version > FORMAT:
        raise InputError("These draws were saved by a newer Rollwright. Update it and try again.")
    if type(version) is not int or version != FORMAT:
        raise DrawError(f'"format" must be {FORMAT}')
    if record.get("game") != GAME_NAME:
        raise DrawError("they are not from a game of Rolling Seas")
    if record.get("mode") == Mode.BOX:
        raise InputError("These draws are of a game with the published box, and have no cards. Score without them.")
    edition = find_edition(record.get("edition"))
    players = _number(record.get("players"), PLAYERS, '"players"')
    ambush = _object(record.get("options", {}), '"options"').get("ambush", False)
    if not isinstance(ambush, bool):
        raise DrawError('the "ambush" option must be true or false')
    if ambush and players == 1:
        raise DrawError("a solo game has no ambush cards")
    return Draws(edition, _number(record.get("map"), MAPS, '"map"'), players, ambush, _setup(edition, record))


def _setup(edition: Edition, record: Json) -> tuple[Adventure, ...]:
    cards = [_card(edition, name, "the set-up") for name in _list(record.get("setup"), '"setup"')]
    shapes = tuple(card for card in cards if isinstance(card, Adventure) and card.kind is not Kind.AMBUSH)
    if not len(cards) == len(set(shapes)) == SETUP_CARDS:
        raise DrawError(f"the set-up needs {SETUP_CARDS} different adventure cards, and no ambush")
    return shapes


def _card(edition: Edition, name: object, where: str) -> Card:
    if not isinstance(name, str):
        raise DrawError(f"{where} needs the name of a card")
    if name not in edition.cards:
        raise DrawError(f"{where} has a card called {name[:40]!r}, which is not in the deck")
    return edition.cards[name]


def _number(value: object, allowed: range, what: str) -> int:
    if type(value) is not int or value not in allowed:
        raise DrawError(f"{what} must be a whole number from {allowed[0]} to {allowed[-1]}")
    return value


def _list(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise DrawError(f"{what} must be a list")
    return value


def _object(value: object, what: str) -> Json:
    if not isinstance(value, dict):
        raise DrawError(f"{what} must be a JSON object")
    return value
