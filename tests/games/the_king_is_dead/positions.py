"""Positions written in a few letters. A crowd is `"EESW"`, and a disc is `S`, `W`, `E` or `U`."""

from dataclasses import replace

import pytest

from games.errors import IllegalActionError
from games.the_king_is_dead.board import SUPPLY, Board
from games.the_king_is_dead.britain import DISCS, REGIONS, Region, crowd_of
from games.the_king_is_dead.cards import Card
from games.the_king_is_dead.edition import EDITIONS
from games.the_king_is_dead.player import Player
from games.the_king_is_dead.position import Position

BY_LETTER = {disc[0].upper(): disc for disc in DISCS}
ANY_CARD = "assemble"


def crowd(letters):
    return crowd_of(BY_LETTER[letter] for letter in letters)


def position(*hands, supply="SSWWEE", decided=(), **crowds):
    """Seat 1 is to move. The `decided` regions come first in the order, then those with `crowds`, then empty ones."""
    decided = dict(decided)
    order = tuple(map(Region, dict.fromkeys((*decided, *crowds, *REGIONS))))
    followers = {region: crowd(crowds.get(region, "")) for region in order[len(decided) :]} | {SUPPLY: crowd(supply)}
    board = Board(followers, order, tuple(BY_LETTER[letter] for letter in decided.values()))
    hands = (*hands, ANY_CARD)[: max(len(hands), 2)]
    return Position(EDITIONS.find(), board, tuple(Player(crowd("SW"), tuple(map(Card, h.split()))) for h in hands), 1)


def shifts(moves):
    """`"S moray essex, E essex moray"`."""
    return [[BY_LETTER[move.split()[0]], *move.split()[1:]] for move in moves.split(",") if move]


def do(before, kind, **more):
    return before.apply({"type": kind, "seat": before.turn, **more})


def play(before, card, moves="", **more):
    return do(before, "play", card=card, shifts=shifts(moves), **more)


def turn(before, card, moves="", **more):
    """A whole one, which summons from Devon."""
    after = play(before, card, moves, **more)
    return do(after, "summon", region="devon", faction=after.board.followers["devon"][0])


def passes(before, times):
    for _ in range(times):
        before = do(before, "pass")
    return before


def ways(before, card, **more):
    """Each as its sorted moves, in the letters that `shifts` takes."""
    offered = do(before, "choose", card=card, **more).legal_actions(before.turn)
    plays = [action["shifts"] for action in offered if action["type"] == "play"]
    written = [", ".join(sorted(f"{f[0].upper()} {source} {target}" for f, source, target in way)) for way in plays]
    assert len(set(written)) == len(written)
    return set(written)


def targets(before, card):
    return {way.split()[-1] for way in ways(before, card)}


def rule_broken(step, before, *args, **more):
    """Of a step that must be refused, and change nothing."""
    copy = replace(before)
    with pytest.raises(IllegalActionError) as refusal:
        step(before, *args, **more)
    assert before == copy
    return refusal.value.rule
