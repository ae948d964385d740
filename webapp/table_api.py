"""The JSON API of tables. Their event stream is in `events.py`, outside Flask."""

from http import HTTPStatus

from flask import Blueprint

from games.reading import Json
from webapp.incoming import bearer_token, game_in, json_body
from webapp.qr import qr_drawing
from webapp.services import services, shared_url

routes = Blueprint("table_api", __name__, url_prefix="/api")


@routes.post("/tables")
def open_table() -> tuple[Json, int, dict[str, str]]:
    body = json_body()
    table, token = services().tables.open(game_in(body), body.get("players"), body.get("options", {}))
    answer = {**services().tables.view(table.code), "host_token": token}
    return answer, HTTPStatus.CREATED, {"Location": f"/api/tables/{table.code}"}


@routes.get("/tables/<code>")
def view(code: str) -> Json:
    return services().tables.view(code)


@routes.post("/tables/<code>/actions")
def act(code: str) -> Json:
    tables = services().tables
    tables.find(code).seat_of(bearer_token())
    return tables.act(code, bearer_token(), json_body())


@routes.get("/tables/<code>/draws")
def draws(code: str) -> Json:
    return services().tables.find(code).state.draws()


@routes.get("/tables/<code>/me")
def me(code: str) -> Json:
    """Whose token this is, and what that seat alone may see."""
    table = services().tables.find(code)
    seat = table.seat_of(bearer_token())
    return {"host": seat is None, "seat": seat, "version": table.version, "state": table.state.view(seat)}


@routes.get("/tables/<code>/host-link")
def host_link(code: str) -> Json:
    table, token = services().tables.find(code), bearer_token()
    table.check_host(token)
    # A browser never sends what follows the #, so the token reaches no log.
    url = f"{shared_url()}/t/{table.code}#host={token}"
    return {"url": url, "qr": qr_drawing(url)}


@routes.post("/tables/<code>/seats/<int:seat>")
def take_seat(code: str, seat: int) -> tuple[Json, int]:
    token, version = services().tables.take_seat(code, seat)
    return {"seat": seat, "token": token, "version": version}, HTTPStatus.CREATED


@routes.delete("/tables/<code>/seats/<int:seat>")
def free_seat(code: str, seat: int) -> Json:
    return services().tables.free_seat(code, bearer_token(), seat)


@routes.get("/tv")
def current_table() -> Json:
    return {"code": services().tables.latest_code()}
