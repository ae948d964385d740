"""The rules that follow from a file's fields and moves, without its author having to write them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from games.grid import Leg
from games.own_game.design import Design, Field, Kind
from games.own_game.functions import ends, visited
from games.own_game.moves import MORE, Mark, Turn, face_of, marks_on
from games.own_game.pairing import in_time_order, matched, narrowed
from games.own_game.sheet import MOST_FINDINGS
from games.own_game.values import in_words
from games.reading import Finding, Reading

NOT_POSSIBLE = "number-not-possible"
OVERSPENT = "overspent"
ROUTE = "route-broken"
BLANK = "sheet-blank"
UNFINISHED = "sheet-unfinished"
TOO_MANY = "too-many-marks"
NOT_DRAWN = "not-in-the-draws"
OUT_OF_ORDER = "out-of-order"


def field_faults(field: Field, reading: Reading) -> Iterator[Finding]:
    label = field.legend.label
    if field.kind is Kind.NUMBER:
        values = field.values
        allowed = f"{values[0]} to {values[-1]}" if isinstance(values, range) else in_words(values).replace("and", "or")
        for entry, value in marks_on(field, reading):
            if value not in values:
                yield Finding(NOT_POSSIBLE, f"{field.label_of(entry)} is {value}, but can only be {allowed}.", (entry,))
    elif field.spend and (spent := int(reading.get(field.entries[1], 0))) > (gained := int(reading.get(field.name, 0))):
        yield Finding(OVERSPENT, f"{label} has {spent} spent, but only {gained} gained.", field.entries)
    elif field.kind is Kind.ROUTE:
        yield from _route_faults(field, [mark.entry for mark in marks_on(field, reading)])


def _route_faults(field: Field, entries: list[str]) -> Iterator[Finding]:
    steps = {entry: tuple(entry.partition(".")[2].split("-")) for entry in entries}
    for square in field.area.printed if field.area else ():
        if through := tuple(entry for entry, step in steps.items() if square in step):
            yield Finding(ROUTE, f"{field.legend.label} cannot go through {square}.", through)
    for entry, step in steps.items():
        one, other = Leg.parse("-".join(step))
        if not (field.diagonal or one.is_beside(other)):
            yield Finding(ROUTE, f"{field.label_of(entry)} is a diagonal step, which is not allowed.", (entry,))
    route = tuple(steps.values())
    reached = list(visited(route)[:1])
    for square in reached:
        reached += {end for step in route if square in step for end in step}.difference(reached)
    if len(loose := ends(route)) > 2 or len(reached) < len(visited(route)):
        at_fault = tuple(entry for entry, step in steps.items() if set(step) & set(loose) or step[0] not in reached)
        yield Finding(ROUTE, f"{field.legend.label} must be one line, with no gaps or branches.", at_fault)


def move_faults(design: Design, reading: Reading, turns: tuple[Turn, ...]) -> list[Finding]:
    """Why the marks could not each have been made in a turn of its own. Raises `UndecidedError`."""
    fields = [field for field in design.fields.values() if any(field.name in move.fills for move in design.moves)]
    marks = [mark for field in fields for mark in marks_on(field, reading)]
    if len(marks) > len(turns):
        message = f"There are {len(marks)} marks, but the whole game allows only {len(turns)}."
        return [Finding(TOO_MANY, message, tuple(dict.fromkeys(mark.entry for mark in marks)))]
    choices = [_turns_for(design, turns, mark) for mark in marks]
    if strays := [mark for mark, some in zip(marks, choices, strict=True) if not some]:
        words = "None of the rounds that were played allows {}."
        return [Finding(NOT_DRAWN, words.format(_named(design, mark)), mark[:1]) for mark in strays[:MOST_FINDINGS]]
    if not all(chosen := matched(choices)):
        return list(_crowded(design, turns, marks, choices, chosen))[:MOST_FINDINGS]
    # Whatever turns the marks leave must be ones that may be passed.
    passes = [sum(1 << at for at, turn in enumerate(turns) if not turn.required)] * (len(turns) - len(marks))
    passes *= any(turn.required for turn in turns)
    if missed := matched(choices + passes).count(0):
        return [_unfinished(design, reading, missed)]
    chains = [
        [at for at, mark in enumerate(marks) if design.field_of(mark.entry) is each] for each in fields if each.in_order
    ]
    if not chains or in_time_order(choices + passes, chains):
        return []
    return [_disordered(design, marks, choices, chains)]


@lru_cache(maxsize=4096)
def _turns_for(design: Design, turns: tuple[Turn, ...], mark: Mark) -> int:
    field = design.field_of(mark.entry)
    return sum(1 << at for at, turn in enumerate(turns) if turn.allows(field, mark))


def _named(design: Design, mark: Mark) -> str:
    field = design.field_of(mark.entry)
    if field.kind is Kind.GRID:
        return f"the {field.symbols[str(mark.value)].legend.label.lower()} in {face_of(field, mark)[1][0]}"
    return (
        field.label_of(mark.entry)
        if mark.value is True or mark.value is MORE
        else f"the {mark.value} in {field.label_of(mark.entry)}"
    )


def _crowded(
    design: Design, turns: Sequence[Turn], marks: list[Mark], choices: list[int], chosen: list[int]
) -> Iterator[Finding]:
    """For each mark that is left without a turn, the marks that it competes with."""
    groups: dict[frozenset[int], int] = {}
    for odd in (at for at, turn in enumerate(chosen) if not turn):
        wanted, before = choices[odd], 0
        while wanted != before:
            before = wanted
            for rival in (at for at, turn in enumerate(chosen) if turn & before):
                wanted |= choices[rival]
        groups[frozenset(at for at, some in enumerate(choices) if not some & ~wanted)] = wanted
    for group, wanted in groups.items():
        rivals = [marks[at] for at in sorted(group)]
        names = {design.field_of(mark.entry).name for mark in rivals}
        where = in_words(tuple(design.fields[name].legend.label for name in design.fields if name in names))
        entries, room = tuple(dict.fromkeys(mark.entry for mark in rivals)), wanted.bit_count()
        if room == sum(not names.isdisjoint(turn.offers) for turn in turns):
            yield Finding(TOO_MANY, f"There are {len(rivals)} marks in {where}, but the rounds allow {room}.", entries)
        else:
            some = in_words(tuple(dict.fromkeys(_named(design, mark) for mark in rivals)))
            what = f"these: {some}" if 1 < len(entries) <= 4 else f"these {len(rivals)} marks in {where}"
            yield Finding(NOT_DRAWN, f"The rounds that were played allow only {room} of {what}.", entries)


def _unfinished(design: Design, reading: Reading, missed: int) -> Finding:
    fields = [design.fields[name] for move in design.moves if move.required for name in move.fills]
    if not any(marks_on(field, reading) for field in design.fields.values()):
        return Finding(BLANK, "Nothing is written on this sheet yet.")
    empty = dict.fromkeys(entry for field in fields for entry in field.entries if entry not in reading)
    marks = "One mark is" if missed == 1 else f"{missed} marks are"
    return Finding(UNFINISHED, f"{marks} missing, for a move that must be made in every round.", tuple(empty))


def _disordered(design: Design, marks: list[Mark], choices: list[int], chains: list[list[int]]) -> Finding:
    alone = [chain for chain in chains if not all(narrowed(list(choices), list(pairwise(chain))))]
    entries = tuple(marks[at].entry for chain in alone[:1] or chains for at in chain)
    where = in_words(tuple(dict.fromkeys(design.field_of(entry).legend.label for entry in entries)))
    message = f"{where} must be filled in order, but the dice and cards did not come in an order that allows it."
    return Finding(OUT_OF_ORDER, message, entries)
