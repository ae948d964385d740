"""The maps that an edition file draws as text grids."""

from collections.abc import Iterator

from games.grid import Square
from games.rolling_seas.chart import LAND, MONOLITH, PIRATES, PORT, SEA, Chart
from games.rolling_seas.maps import MAPS
from games.rolling_seas.waters import Waters
from games.toml_file import FileMistakeError, Setting, quoted

COLUMNS, ROWS = (12, 19), (10, 15)
"""Numbered maps cannot be made on less, and more would make the squares too small to draw in."""
MOST_MAPS = 50
COUNTS = {PORT: (8, "ports"), MONOLITH: (3, "monoliths"), PIRATES: (3, "pirates")}
LEAST_SEA = 60
"""The set-up and a whole deck draw about this many squares."""
LEGEND = f"Use {SEA} for sea, {LAND} for land, {PORT} for a port, {MONOLITH} for a monolith and {PIRATES} for pirates."


def drawn_maps(setting: Setting, columns: int, rows: int) -> dict[int, tuple[str, ...]]:
    maps = {}
    for count, each in enumerate(setting.members(), 1):
        if not (each.name.isascii() and each.name.isdigit() and each.name[0] != "0" and len(each.name) < 5):
            raise each.mistake(f"A map cannot be called {quoted(each.name)}. Number it, from 1 to {MAPS[-1]}.")
        if count > MOST_MAPS:
            raise each.mistake(f"An edition holds {MOST_MAPS} drawn maps at most. Move the rest to another file.")
        maps[int(each.name)] = _grid(each, columns, rows)
    return maps


def _grid(setting: Setting, columns: int, rows: int) -> tuple[str, ...]:
    lines, grid = _rows(setting)
    for line, row in zip(lines, grid, strict=True):
        if stray := next((sign for sign in row if sign not in (SEA, LAND, *COUNTS)), None):
            raise FileMistakeError(line, f"Map {setting.name} has {quoted(stray)} in it. {LEGEND}")
        if len(row) != columns:
            problem = f"This row of map {setting.name} has {len(row)} squares, and `columns` is {columns}."
            raise FileMistakeError(line, f"{problem} Change one or the other.")
    if len(grid) != rows:
        raise setting.mistake(
            f"Map {setting.name} has {len(grid)} rows, and `rows` is {rows}. Change one or the other."
        )
    for square, problem in _faults(Chart.drawn(int(setting.name), grid), "".join(grid)):
        line = lines[square.row] if square else setting.file.line_of(setting.path)
        raise FileMistakeError(line, f"Map {setting.name}: {problem}")
    return grid


def _rows(setting: Setting) -> tuple[list[int], tuple[str, ...]]:
    """With the line of each. A map is one string of several lines, or a list of rows. Spaces do not count."""
    if isinstance(setting.value, list):
        placed = [(setting.file.line_of(row.path), row.of_kind(str)) for row in setting.items(1, 10 * ROWS[1])]
    else:
        first, text = setting.file.line_of(setting.path), setting.of_kind(str)
        # TOML drops a line break that follows the opening quotes.
        opens_alone = setting.file.text.split("\n")[first - 1].endswith(('"""', "'''"))
        placed = list(enumerate(text.split("\n"), first + opens_alone))
    placed = [(line, "".join(row.split()).upper().replace("~", SEA)) for line, row in placed if row.strip()]
    return [line for line, _ in placed], tuple(row for _, row in placed)


def _faults(chart: Chart, signs: str) -> Iterator[tuple[Square | None, str]]:
    for sign, (wanted, name) in COUNTS.items():
        if (count := signs.count(sign)) != wanted:
            yield None, f"the rules take {wanted} {name} ({sign}), and it has {count}. Add or remove some."
    if len(chart.sea) < LEAST_SEA:
        yield (
            None,
            f"it has {len(chart.sea)} squares of sea. Give it {LEAST_SEA} or more, to leave room for adventures.",
        )
    for place in (*chart.ports, *chart.monoliths):
        if not set(chart.sea_beside(place)).difference(chart.pirates):
            name = "port" if place in chart.ports else "monolith"
            yield place, f"no ship can lie beside the {name} at {place}. Give it open sea on one of its four sides."
    waters = Waters(chart)
    ocean = max((waters.reach(waters.area(chart.sea_beside(port)[:1]), 0) for port in chart.ports), key=int.bit_count)
    for square in waters.squares(waters.sea & ~ocean):
        yield square, f"the sea at {square} is cut off from the rest. Open a channel to it, or make it land."
