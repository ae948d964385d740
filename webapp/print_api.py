"""A game's print kit, and pictures of its pages."""

from flask import Blueprint, Response, request

from games.errors import OptionError
from games.registry import find_game
from sheets.kit import PrintOptions
from sheets.paper import Paper
from webapp import editions, jobs
from webapp.incoming import whole_number
from webapp.services import services

routes = Blueprint("print_api", __name__, url_prefix="/api")


@routes.get("/print/<game>.pdf")
def kit(game: str) -> Response:
    options = print_options(game)
    with services().workers.borrowed() as worker:
        pdf = worker.run(jobs.kit_pdf, game, options)
    name = f"{file_stem(game, options.map)}.pdf"
    return Response(pdf, mimetype="application/pdf", headers={"Content-Disposition": f'inline; filename="{name}"'})


@routes.get("/print/<game>/preview")
def preview(game: str) -> Response:
    options, page = print_options(game), whole_number(request.args, "page", 1)
    with services().workers.borrowed() as worker:
        jpeg, pages = worker.run(jobs.preview, game, options, page)
    return Response(jpeg, mimetype="image/jpeg", headers={"X-Page-Count": str(pages)})


def file_stem(game: str, map_number: int) -> str:
    return f"{game}-map-{map_number}" if find_game(game).has_maps else game


def print_options(game: str) -> PrintOptions:
    """From the query string. The parts are checked when they are printed."""
    rules, asked = find_game(game), request.args
    players = whole_number(asked, "players", rules.usual_players)
    map_number = whole_number(asked, "map", rules.maps[0])
    rules.check_players(players)
    rules.check_map(map_number)
    if asked.get("low_ink", "0") not in ("0", "1"):
        raise OptionError("The option low_ink is either on or off. Give 1 or 0.")
    paper = Paper.named(asked.get("paper", Paper.A4))
    edition = asked.get("edition") or None
    if edition and not editions.is_known(game, edition):
        raise OptionError(f"{rules.title} has no such edition here. Leave it out to print today's.")
    return PrintOptions(players, map_number, paper, tuple(asked.getlist("only")), asked.get("low_ink") == "1", edition)
