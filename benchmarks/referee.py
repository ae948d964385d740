"""Print how the Rolling Seas referee does on true readings: legal sheets, mistakes, soft slips and small games.

python -m benchmarks.referee [--only PART]... [--count 1000] [--first-seed 0] [--seconds 10] [--jobs N] [--list]
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from statistics import median

from benchmarks.soft_slips import SOFT_SLIPS
from games.chance import Chance
from games.errors import OptionError
from games.game import REFEREE_SECONDS, Playthrough
from games.reading import Json, Reading, Verdict
from games.rolling_seas.bots.styles import STYLES
from games.rolling_seas.game import GAME
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.simulate import simulate

MOST_PLAYERS = 4
MOST_ATTEMPTS = 200
SEEDS_APART = 1_000_003
NAMED_IN_THE_TARGET = ("a gold too many", "a cannon too many", "a leg too long")


@dataclass(frozen=True)
class Case:
    seed: int
    style: str
    kind: str
    """The rule that is broken, the slip that is made, or for a legal sheet its kind of table."""
    reading: Reading
    draws: Json


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: Verdict
    rule: str | None
    """Of the first finding."""
    is_quick: bool
    """Whether the checks before the search had settled it."""
    wall_s: float
    cpu_s: float


Target = tuple[str, str, str, bool]


def played(seed: int, mistake: str | None = None) -> tuple[str, Playthrough, Json]:
    """The styles take turns. Half of the tables fight their battles with a real die, and so record none."""
    style, chance = list(STYLES)[seed % len(STYLES)], Chance(seed, "benchmark")
    game = simulate(seed, chance.between(1, MOST_PLAYERS), chance.choice(GAME.maps), mistake, style)
    return style, game, game.draws | ({"battles": []} if chance.below(2) else {})


def legal_case(seed: int) -> Case:
    style, game, draws = played(seed)
    table = "solo" if len(game.sheets) == 1 else "with ambushes" if draws["options"]["ambush"] else "no ambushes"
    return Case(seed, style, table, game.sheets[0].reading, draws)


def mistaken_case(seed: int) -> Case:
    """The rules take turns, each in the first of a row of games that can break it."""
    rule = GAME.mistakes[seed % len(GAME.mistakes)]
    for attempt in range(MOST_ATTEMPTS):
        with suppress(OptionError):
            style, game, draws = played(seed + attempt * SEEDS_APART, rule)
            return Case(seed, style, rule, game.sheets[0].reading, draws)
    raise OptionError(f"None of {MOST_ATTEMPTS} games could break {rule}.")


def slipped_case(seed: int) -> Case:
    """The slips take turns. Where a sheet has no room for its own, such as a seventh cannon, the next is made."""
    legal, kinds = legal_case(seed), list(SOFT_SLIPS)
    log, turn = Logbook.from_reading(legal.reading), seed % len(kinds)
    made = ((kind, SOFT_SLIPS[kind](log, Chance(seed, kind))) for kind in kinds[turn:] + kinds[:turn])
    kind, changes = next((kind, changes) for kind, changes in made if changes)
    reading = {name: value for name, value in {**legal.reading, **changes}.items() if value is not None}
    return Case(seed, legal.style, kind, reading, legal.draws)


def refereed(make: Callable[[int], Case], seconds: float, seed: int) -> Result:
    """As from the command line, where a sheet's seat is unknown."""
    case = make(seed)
    wall, cpu = time.perf_counter(), time.process_time()
    judgement = GAME.referee(case.reading, case.draws, seconds, None)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    rule = judgement.findings[0].rule if judgement.findings else None
    return Result(case, judgement.verdict, rule, bool(GAME.judge(case.reading, case.draws).findings), wall, cpu)


def share(results: Sequence[Result], verdict: Verdict) -> float:
    return sum(result.verdict is verdict for result in results) / max(1, len(results))


def legal_targets(results: Sequence[Result]) -> Iterator[Target]:
    accused, proven = sum(r.verdict is Verdict.ILLEGAL for r in results), share(results, Verdict.LEGAL)
    wall, cpu = median(r.wall_s for r in results), median(r.cpu_s for r in results)
    yield "Legal sheets called illegal", "none", str(accused), not accused
    yield "Legal sheets proven legal", "98%", f"{proven:.1%}", proven >= 0.98
    yield "Median time for a legal sheet", "0.5 s", f"{wall:.3f} s ({cpu:.3f} s of CPU)", wall <= 0.5


def mistake_targets(results: Sequence[Result]) -> Iterator[Target]:
    passed, caught = sum(r.verdict is Verdict.LEGAL for r in results), share(results, Verdict.ILLEGAL)
    named = sum(r.rule == r.case.kind for r in results) / len(results)
    yield "Mistakes called legal", "none", str(passed), not passed
    yield "Mistakes called illegal", "98%", f"{caught:.1%}", caught >= 0.98
    yield "First finding names the rule", "90%", f"{named:.1%}", named >= 0.9


def slip_targets(results: Sequence[Result]) -> Iterator[Target]:
    named = [result for result in results if result.case.kind in NAMED_IN_THE_TARGET]
    for what, some in (("A gold, a cannon or a leg too many", named), ("Soft slips of every kind", results)):
        unproven = share(some, Verdict.UNPROVEN)
        yield f"{what}, unproven", "under 15%", f"{unproven:.1%} of {len(some)}", unproven < 0.15


PARTS = {
    "legal": (legal_case, legal_targets, lambda result: result.verdict is not Verdict.LEGAL),
    "mistakes": (mistaken_case, mistake_targets, lambda result: result.rule != result.case.kind),
    "slips": (slipped_case, slip_targets, lambda result: result.verdict is Verdict.UNPROVEN),
}
"""How each makes a case, what it aims for, and which results `--list` shows."""


def breakdown(results: Sequence[Result], by: str) -> Iterator[str]:
    yield f"\n| {by.title()} | Sheets | Legal | Illegal | Unproven | Quick | Median s | CPU s | 90% s | Found first |"
    yield "|---" * 10 + "|"
    for name in sorted({getattr(result.case, by) for result in results}):
        some = [result for result in results if getattr(result.case, by) == name]
        walls, rules = sorted(r.wall_s for r in some), Counter(r.rule for r in some if r.rule)
        counts = [len(some), *(sum(r.verdict is v for r in some) for v in Verdict), sum(r.is_quick for r in some)]
        times = (median(walls), median(r.cpu_s for r in some), walls[len(walls) * 9 // 10])
        found = ", ".join(f"{rule} {count}" for rule, count in rules.most_common(3))
        yield f"| {' | '.join([name, *map(str, counts), *(f'{seconds:.2f}' for seconds in times), found])} |"


def measure(part: str, seeds: range, seconds: float, run: Callable, listing: bool) -> list[Target]:
    make, targets, is_listed = PARTS[part]
    results = list(run(partial(refereed, make, seconds), seeds))
    print(f"\n## {part.title()}", *breakdown(results, "kind"), *breakdown(results, "style"), sep="\n", flush=True)
    for r in filter(is_listed, results if listing else ()):
        print(f"seed {r.case.seed}, {r.case.style}, {r.case.kind}: {r.verdict} {r.rule or ''} in {r.wall_s:.1f} s")
    return list(targets(results))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=list(PARTS), help="run just this part")
    parser.add_argument("--count", type=int, default=1000, help="cases in each part")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--seconds", type=float, default=REFEREE_SECONDS, help="the limit for one sheet")
    parser.add_argument("--jobs", type=int, default=1, help="processes; more than the free cores stretch the times")
    parser.add_argument("--list", action="store_true", help="name the seed of each case that falls short")
    options = parser.parse_args(arguments)
    if min(options.count, options.jobs) < 1:
        parser.error("--count and --jobs must be 1 or more")
    seeds, targets = range(options.first_seed, options.first_seed + options.count), []
    with ProcessPoolExecutor(options.jobs) as pool:
        run = pool.map if options.jobs > 1 else map
        for part in options.only or list(PARTS):
            targets += measure(part, seeds, options.seconds, run, options.list)
    print("\n| Measure | Target | Result | Met |\n|---|---|---|---|")
    for measured, target, result, is_met in targets:
        print(f"| {measured} | {target} | {result} | {'yes' if is_met else 'NO'} |")


if __name__ == "__main__":
    main()
