"""What comes before a round's dice: the set-up, and each round's card."""

from collections.abc import Iterator

from games.rolling_seas import actions as do
from games.rolling_seas.edition import Adventure, SmoothSailing
from games.rolling_seas.placement import start_squares
from games.rolling_seas.referee.case import Case, Waiver
from games.rolling_seas.referee.drawings import drawing_actions
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.places import Actions, Wake
from games.rolling_seas.shipboard import Shipboard
from games.rolling_seas.tally import Dealt
from games.rolling_seas.waters import Area


class Openings:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._drawn: dict[tuple[int, Area, int, Area], list[tuple[Area, Actions]]] = {}
        self.has_objected = False
        """Whether a rule of drawing has kept any card from where it might lie."""

    def setups(self) -> dict[Area, Actions]:
        case, log = self._case, self._case.log
        charts: dict[Area, Actions] = {0: ()}
        for card in case.draws.setup:
            charts = {
                drawn: before + actions
                for earlier, before in charts.items()
                for drawn, actions in self._drawings(Dealt(card, 0), earlier, None)
            }
        assert log.home and log.start
        return {
            drawn: (*actions, do.ChooseHome(log.home, log.start))
            for drawn, actions in charts.items()
            if log.start in start_squares(case.drawings.sea(drawn), log.home)
        }

    def after_card(
        self, number: int, drawn: Area, wake: Wake, ledger: Ledger
    ) -> Iterator[tuple[Area, Ledger, Actions]]:
        card = self._case.draws.rounds[number - 1].card
        if isinstance(card, Adventure):
            if (key := (number, drawn, wake.at, wake.visited)) not in self._drawn:
                self._drawn[key] = list(self._drawings(Dealt(card, number), drawn, wake))
            yield from ((more, ledger, actions) for more, actions in self._drawn[key])
        else:
            yield from ((drawn, after, actions) for after, actions in self._smooth_sailing(number, card, ledger))

    def _smooth_sailing(self, number: int, card: SmoothSailing, ledger: Ledger) -> Iterator[tuple[Ledger, Actions]]:
        if not (gained := ledger.after(Shipboard.gain, card.gain)):
            return
        if not card.stronger:
            yield gained, ()
        for enemy in card.stronger:
            after = gained.after(Shipboard.with_stronger, enemy)
            if after and (after.board.monster_marks, after.board.pirate_marks) in self._case.enemy_marks[number]:
                yield after, (do.Strengthen(enemy),) * (len(card.stronger) > 1)

    def _drawings(self, dealt: Dealt, drawn: Area, wake: Wake | None) -> Iterator[tuple[Area, Actions]]:
        case, drawings = self._case, self._case.drawings
        visited = wake.visited if wake else 0
        if case.waiver is Waiver.CARDS_FIRST:
            visited &= ~drawings.signs
        sea = drawings.sea(drawn, case.course.route.squares[wake.at] if wake else None, visited)
        for piece in drawings.pieces(dealt, drawn):
            error = drawings.objection(sea, dealt, piece)
            self.has_objected |= error is not None
            if not error or case.waiver is Waiver.PLACEMENT:
                yield drawn | piece.area, drawing_actions(dealt, piece)
