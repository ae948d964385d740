"""The command line. Exit status: 0 when the job was done, 1 when an input could not be used, 2 for a wrong call."""

import atexit
import gc
import json
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import Any, NoReturn

import click

from games.errors import OptionError, RollwrightError
from games.game import REFEREE_SECONDS
from rollwright import api
from rollwright.deck_commands import (
    backs_option,
    bleed_option,
    board,
    calibrate,
    deck,
    format_option,
    offset_option,
    output_option,
    paper_option,
)
from rollwright.dice_command import dice
from rollwright.edition_command import edition
from rollwright.output import write_file, writing
from rollwright.terminal import error_lines, progress_bar
from sheets.cards.options import offset_named

GC_ALLOCATIONS = 100_000

players_option = click.option("--players", type=int, metavar="N", help="How many are playing. By default, about 4.")
map_option = click.option("--map", "map_number", default=1, show_default=True, metavar="N", help="The map's number.")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rollwright")
def rollwright() -> None:
    """Print tabletop games, run their dice and cards on a TV, and score the paper from a photo."""


@rollwright.command()
@click.option("--host", default="0.0.0.0", show_default=True, metavar="H", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="The port. By default, a free one.")
@click.option("--data", type=click.Path(path_type=Path), metavar="DIR", help="Where tables are kept.")
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option("--public-url", metavar="URL", help="The address of a reverse proxy in front of it.")
def serve(host: str, port: int | None, data: Path | None, no_browser: bool, public_url: str | None) -> None:
    """Start the app, for this computer, the TV and phones on the same network."""
    from webapp import server

    server.serve(host, port, data, open_browser=not no_browser, public_url=public_url)


@rollwright.command("print")
@click.argument("game")
@players_option
@map_option
@paper_option
@click.option("--only", multiple=True, metavar="PART", help="Print just this part. Repeat it for several.")
@click.option("--low-ink", is_flag=True, help="Leave out the tints.")
@backs_option
@offset_option
@bleed_option
@format_option
@output_option
def print_(
    game: str,
    map_number: int,
    only: tuple[str, ...],
    backs: str,
    back_offset: str,
    kind: str,
    output: Path,
    **options: Any,
) -> None:
    """Make one PDF with all that GAME needs. GAME is a game's name, or a sheet file or edition file."""
    options |= {"map": map_number, "only": [part.strip() for parts in only for part in parts.split(",")]}
    if kind == "pdf":
        write_file(output, api.print_game(game, backs=backs, back_offset=offset_named(back_offset), **options))
    else:
        with writing(output):
            api.export_game(game, output, format=kind, **options)
    click.echo(f"Wrote {output}.")


@rollwright.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--draws", metavar="DRAWS.json", help="The cards and dice that the table showed.")
@click.option("--game", metavar="SHEET.toml", help="The sheet file or edition file that the sheets came from.")
@click.option("--code", metavar="CODE", help="The code at the foot of a sheet, for any whose own cannot be read.")
@click.option(
    "--seconds",
    default=REFEREE_SECONDS,
    show_default=True,
    metavar="S",
    help="The longest that the referee may search for each sheet's proof. 0 skips the search.",
)
@click.option("--advanced", is_flag=True, help="Judge a hand of cards by its game's advanced rules.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON, and nothing else.")
def score(files: tuple[str, ...], draws: str | None, seconds: float, as_json: bool, **options: Any) -> int:
    """Check and score photos or scans of finished sheets, folders of them, or the readings in a report."""
    with progress_bar() as progress:
        report = api.score(*files, draws=draws, seconds=seconds, progress=progress, **options)
    if as_json:
        click.echo(json.dumps(report, indent=1))
    else:
        from rollwright.summary import show_report

        had_draws = draws is not None and all(error["source"] != draws for error in report["errors"])
        show_report(report, had_draws, seconds > 0)
    for line in error_lines(report):
        click.echo(line, err=True)
    return 1 if report["errors"] else 0


@rollwright.command()
@click.argument("game")
@click.option("--seed", required=True, type=int, metavar="N", help="The same seed gives the same game.")
@players_option
@map_option
@paper_option
@click.option("--mistake", metavar="RULE|any", help="Have sheet 1 break this rule.")
@click.option("--photos", is_flag=True, help="Also make a simulated photo of each sheet.")
@click.option("--large-print", is_flag=True, help="Play on the sheet in large print, with a folder for each page.")
@click.option("--output", "-o", required=True, type=click.Path(path_type=Path), metavar="DIR", help="The folder.")
def simulate(
    game: str,
    seed: int,
    players: int | None,
    map_number: int,
    paper: str | None,
    mistake: str | None,
    photos: bool,
    large_print: bool,
    output: Path,
) -> None:
    """Have bots play GAME, and write its record, its draws and each finished sheet."""
    with writing(output):
        truth = api.simulate(
            game,
            output,
            seed=seed,
            players=players,
            map=map_number,
            paper=paper,
            mistake=mistake,
            photos=photos,
            large_print=large_print,
        )
    totals = ", ".join(str(sheet["score"]["total"]) for sheet in truth["sheets"] if "total" in sheet["score"])
    click.echo(f"Wrote {output}. Scores: {totals}." if totals else f"Wrote {output}.")


rollwright.add_command(deck)
rollwright.add_command(dice)
rollwright.add_command(board)
rollwright.add_command(calibrate)
rollwright.add_command(edition)


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    if arguments is None:
        _tune_process()
    for stream in (sys.stdout, sys.stderr):
        # A file name that the console cannot show is no reason to fail.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        sys.exit(rollwright.main(arguments, "rollwright", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        _fail(error.format_message(), 2)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "rollwright"
        _fail(f"{' '.join(error.format_message().split())} See `{command} --help`.", 2)
    except RollwrightError as error:
        _fail(str(error), 2 if isinstance(error, OptionError) else 1)
    except click.Abort:
        sys.exit(130)


def _tune_process() -> None:
    """For a process that is all ours. Each of these shortens a cold start."""
    # Our matrices are small, and the threads that NumPy and OpenCV each start for them spin on the other core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # What importing makes is never garbage, and there is no need to look for any on the way out.
    gc.set_threshold(GC_ALLOCATIONS)
    atexit.register(gc.freeze)


def _fail(message: str, status: int) -> NoReturn:
    click.echo(message, err=True)
    sys.exit(status)
