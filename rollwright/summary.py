"""A report, for people to read in a terminal."""

from collections.abc import Iterator

from rich.console import Console
from rich.table import Table

from games.reading import Json
from games.registry import find_game

VERDICTS = {"legal": "legal", "illegal": "broken rule", "unproven": "no fault seen"}


def show_report(report: Json) -> None:
    # File names are the user's text, so none of Rich's markup applies.
    console = Console(markup=False, emoji=False, highlight=False)
    for game in dict.fromkeys(sheet["game"] for sheet in report["sheets"]):
        console.print(_scores(game, [sheet for sheet in report["sheets"] if sheet["game"] == game]))
    for sheet in report["sheets"]:
        for remark in _remarks(sheet):
            console.print(f"{sheet['source']}: {remark}", soft_wrap=True)


def _scores(game: str, sheets: list[Json]) -> Table:
    def standing(sheet: Json) -> tuple[int, ...]:
        return sheet["score"]["total"], *sheet["score"]["tie_breaks"].values()

    table = Table(box=None, pad_edge=False, collapse_padding=True)
    table.add_column("", justify="right")
    table.add_column("Sheet", overflow="fold")
    for heading in (*(part.title() for part in sheets[0]["score"]["parts"]), "Total"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Verdict")
    table.title, table.title_justify = find_game(game).title, "left"
    for sheet in sorted(sheets, key=standing, reverse=True):
        place = 1 + sum(standing(other) > standing(sheet) for other in sheets)
        points = (*sheet["score"]["parts"].values(), sheet["score"]["total"])
        verdict = VERDICTS[sheet["verdict"]] + (", if read rightly" if sheet["questions"] else "")
        table.add_row(f"{place}.", sheet["source"], *map(str, points), verdict)
    return table


def _remarks(sheet: Json) -> Iterator[str]:
    yield from (f"{finding['message']} ({finding['rule']})" for finding in sheet["findings"])
    yield from (note["message"] for note in sheet["notes"])
    for question in sheet["questions"]:
        best, *others = (
            {None: "empty", "True": "marked"}.get(option if option is None else str(option), option)
            for option in question["options"]
        )
        yield f"Please check {question['field']}: it was read as {best}, but may be {' or '.join(map(str, others))}."
