"""The whole state of a game, and how each action changes it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from games.errors import IllegalActionError
from games.reading import Json
from games.the_king_is_dead import actions, narration
from games.the_king_is_dead.actions import Action, Choice, Pass, Play, Summon
from games.the_king_is_dead.board import Board, Shifts, Swap, Way
from games.the_king_is_dead.britain import FACTIONS, REGIONS, UNSTABLE
from games.the_king_is_dead.cards import CUNNING, Card
from games.the_king_is_dead.chronicle import Chronicle, Noble
from games.the_king_is_dead.edition import Edition
from games.the_king_is_dead.effects import barred_by, ways_of
from games.the_king_is_dead.player import Player
from games.the_king_is_dead.proclamation import score_of, summary_of
from games.the_king_is_dead.reckoning import reckon
from games.the_king_is_dead.refusals import nobody_there, settled, way_meant
from games.turns import Line, Result


@dataclass(frozen=True)
class Position:
    edition: Edition
    board: Board
    players: tuple[Player, ...]
    turn: int
    """The seat that is to move."""
    passes: int = 0
    """In a row, since the last card or struggle."""
    chosen: Choice | None = None
    is_summoning: bool = False
    by_last_card: tuple[int, ...] = ()
    """The seats that have played a card, in the order of their last."""
    news: tuple[Line, ...] = ()

    @property
    def round(self) -> int:
        """The number of the struggle that is being fought over."""
        return len(self.board.discs) + (not self.is_over)

    @property
    def is_over(self) -> bool:
        discs = self.board.discs
        return len(discs) == len(REGIONS) or discs.count(UNSTABLE) == self.edition.instability_discs

    @property
    def due(self) -> tuple[int, ...]:
        return () if self.is_over else (self.turn,)

    @property
    def is_mid_move(self) -> bool:
        return self.is_summoning or self.chosen is not None

    @property
    def mover(self) -> Player:
        return self.players[self.turn - 1]

    @property
    def chronicle(self) -> Chronicle:
        last = {seat: place for place, seat in enumerate(self.by_last_card, 1)}
        nobles = tuple(
            Noble(seat, player.court, last.get(seat, 0), not player.hand, Card.PLOT in player.hand)
            for seat, player in enumerate(self.players, 1)
        )
        regions = self.board.order[: len(self.board.discs)]
        return Chronicle(self.edition, nobles, dict(enumerate(self.board.discs, 1)), dict(enumerate(regions, 1)))

    @property
    def result(self) -> Result | None:
        if not self.is_over:
            return None
        reckoning = reckon(self.chronicle)
        return Result(reckoning.places, summary_of(reckoning))

    def legal_actions(self, seat: int) -> list[Json]:
        if seat not in self.due:
            return []
        if self.is_summoning:
            return [actions.to_json(Summon(*each), seat) for each in self.board.summonable()]
        openings: list[Action] = [Pass(), *self.choices()]
        others = [actions.to_json(each, seat) for each in openings if each != self.chosen]
        return actions.plays_json(self.chosen, self._chosen_ways, seat) + others if self.chosen else others

    def choices(self) -> list[Choice]:
        """Plot is never played, and a Spy must copy a card if there is one."""
        cards = [card for card in dict.fromkeys(self.mover.hand) if card is not Card.PLOT]
        tops = (player.discards[-1] for player in self.players if player is not self.mover and player.discards)
        copies: Sequence[Card | None] = list(dict.fromkeys(tops)) or [None]
        return [Choice(card, copy) for card in cards for copy in (copies if card is Card.SPY else [None])]

    def ways(self, choice: Choice) -> Sequence[Way]:
        return ways_of(choice.acts_as, self.board, self._barred(choice), self.mover.has_disc)

    def with_chance(self, action: Json, seed: str) -> Json:
        """All chance is in the deal."""
        return actions.to_json(actions.from_json(action), action["seat"])

    def apply(self, action: Json) -> Self:
        asked = actions.from_json(action)
        if action["seat"] not in self.due:
            raise IllegalActionError("not-your-turn", "It is not your turn.")
        if self.is_summoning and not isinstance(asked, Summon):
            raise IllegalActionError("must-summon", "After a card, you must summon one follower from the map.")
        match asked:
            case Pass():
                return self._ending_turn((narration.passed(self.turn, True),), self.passes + 1)
            case Choice():
                self._check_choice(asked)
                return replace(self, chosen=asked, news=())
            case Play():
                return self._playing(asked)
            case Summon():
                return self._summoning(asked)

    def view(self, seat: int | None) -> Json:
        count = len(self.players)
        passed = [(self.turn - back - 1) % count + 1 for back in range(1, self.passes + 1)]
        players = [player.view(number == seat or self.is_over) for number, player in enumerate(self.players, 1)]
        return self.board.to_json() | {
            "players": players,
            "passed": passed,
            "by_last_card": list(self.by_last_card),
            "summoning": self.is_summoning,
            "chosen": self.chosen.to_json() if self.chosen and seat == self.turn else None,
            "instability_left": self.edition.instability_discs - self.board.discs.count(UNSTABLE),
            "outcome": score_of(reckon(self.chronicle)).outcome if self.is_over else None,
        }

    def audit(self) -> None:
        crowds = [*self.board.followers.values(), *(player.court for player in self.players)]
        followers, each = sum(crowds, ()), self.edition.followers_for(len(self.players))
        assert list(map(followers.count, FACTIONS)) == [each] * len(FACTIONS), "followers were lost or made"
        assert sorted(self.board.order) == sorted(REGIONS), "region cards were lost or made"
        assert len(self.board.followers) - 1 + len(self.board.discs) == len(REGIONS), "discs were lost or made"
        assert len(self.board.pinned) + sum(p.has_disc for p in self.players) == len(self.players), "a disc is astray"
        assert all(len(p.hand + p.discards) == len(self.edition.hand) for p in self.players), "cards were lost or made"
        if self.is_over:
            cards = Counter(card for player in self.players for card in player.hand + player.discards)
            assert all(cards[card] <= 1 for card in CUNNING), "a cunning card is there twice"
            assert Counter(self.edition.common_cards * len(self.players)) <= cards, "a card has become another"

    @cached_property
    def _chosen_ways(self) -> Sequence[Way]:
        return self.ways(self.chosen) if self.chosen else ()

    def _barred(self, choice: Choice) -> Shifts:
        is_anothers = self.by_last_card and self.by_last_card[-1] != self.turn
        return barred_by(self.players[self.by_last_card[-1] - 1].last_play if is_anothers else None, choice)

    def _check_choice(self, choice: Choice) -> None:
        if choice.card not in self.mover.hand:
            raise IllegalActionError("card-not-in-hand", f"You have no {choice.card.label} in your hand.")
        if choice.card is Card.PLOT:
            raise IllegalActionError("plot-never-played", "Plot is never played. It counts at the end.")
        if choice not in self.choices():
            message = "Only a Spy copies, and it must copy the top card of another player's discards if there is one."
            raise IllegalActionError("spy-copies-a-discard", message)

    def _playing(self, asked: Play) -> Self:
        choice = asked.choice
        if choice != self.chosen:
            self._check_choice(choice)
        ways = self._chosen_ways if choice == self.chosen else self.ways(choice)
        way = way_meant(asked.way, ways, choice.acts_as, self.board, self._barred(choice))
        play, pins = Play(choice, way), isinstance(way, Swap) and self.mover.has_disc
        after = replace(
            self,
            board=self.board.swapped(way, pins) if isinstance(way, Swap) else self.board.shifted(way),
            players=self._with_mover(self.mover.playing(play, pins)),
            passes=0,
            chosen=None,
            is_summoning=True,
            by_last_card=(*(seat for seat in self.by_last_card if seat != self.turn), self.turn),
            news=(narration.played(self.turn, play, pins),),
        )
        if after.board.summonable():
            return after
        return after._ending_turn((*after.news, narration.summoned(self.turn, None)), 0)

    def _summoning(self, summons: Summon) -> Self:
        if not self.is_summoning:
            raise IllegalActionError("summon-follows-a-card", "You summon a follower only after playing a card.")
        if summons.region not in self.board.followers:
            raise settled(summons.region)
        if summons.faction not in self.board.followers[summons.region]:
            raise nobody_there(summons.faction, summons.region)
        board = self.board.less(summons.region, summons.faction)
        after = replace(self, board=board, players=self._with_mover(self.mover.summoning(summons)))
        return after._ending_turn((narration.summoned(self.turn, summons),), 0)

    def _ending_turn(self, news: tuple[Line, ...], passes: int) -> Self:
        """Once all have passed in a row there is a struggle. Whoever has no cards passes without being asked."""
        board, count = self.board, len(self.players)
        if passes == count:
            board, passes = board.after_struggle(), 0
            news += (narration.struggled(self.board, board),)
        turn = self.turn % count + 1
        after = replace(self, board=board, turn=turn, passes=passes, chosen=None, is_summoning=False, news=news)
        if after.is_over or after.mover.hand:
            return after
        if any(player.hand for player in self.players):
            news += (narration.passed(turn, False),)
        return after._ending_turn(news, passes + 1)

    def _with_mover(self, mover: Player) -> tuple[Player, ...]:
        return (*self.players[: self.turn - 1], mover, *self.players[self.turn :])
