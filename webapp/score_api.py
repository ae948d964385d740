"""The JSON API of photos and scored sheets."""

from collections.abc import Sequence

from flask import Blueprint, Response, request

from games.errors import InputError
from games.reading import Json
from scorer.draws import parse_draws
from scorer.report import Failure, report_json
from webapp.errors import UnusablePhotoError
from webapp.incoming import bearer_token, game_in, json_body, photos, whole_number
from webapp.services import services
from webapp.sheet_store import StoredSheet
from webapp.sheet_view import fields_view, sheet_view

routes = Blueprint("score_api", __name__, url_prefix="/api")


@routes.post("/score")
def score() -> Json:
    """One bad photo or page does not stop the others, but a request with nothing to show for it is refused."""
    sent, draws = photos(), _draws()
    sheets: list[StoredSheet] = []
    failures: list[Failure] = []
    for photo in sent:
        scored, failed = services().scoring.score(photo, draws)
        sheets += scored
        failures += failed
    if not sheets:
        raise UnusablePhotoError(failures[0].message)
    return _report(sheets, failures)


@routes.post("/samples")
def sample() -> Json:
    return _report(services().scoring.score_sample(game_in(json_body())))


@routes.post("/tables/<code>/sheets")
def hand_in(code: str) -> Json:
    photo, *others = photos()
    if others or "seat" not in request.form:
        raise InputError('Whose sheet is this? Send one "photo", with the number of its "seat".')
    return _report([services().scoring.score_for_seat(code, bearer_token(), whole_number(request.form, "seat"), photo)])


@routes.get("/sheets/<sheet>")
def view(sheet: str) -> Json:
    return sheet_view(services().scoring.find(sheet))


@routes.patch("/sheets/<sheet>")
def correct(sheet: str) -> Json:
    changes = json_body().get("reading")
    if not isinstance(changes, dict) or not changes:
        raise InputError('This correction changes nothing. Send the fields to set, as {"reading": {"story": 20}}.')
    return sheet_view(services().scoring.correct(sheet, bearer_token(), changes))


@routes.get("/sheets/<sheet>/fields")
def fields(sheet: str) -> Json:
    return {"fields": fields_view(services().scoring.find(sheet))}


@routes.get("/sheets/<sheet>/picture")
def picture(sheet: str) -> Response:
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return Response(services().scoring.picture(sheet), mimetype="image/jpeg", headers=headers)


def _draws() -> Json | None:
    file = request.files.get("draws")
    # A form whose file input was left empty still sends the part, with no name.
    if file and file.filename:
        return parse_draws(file.read())
    return parse_draws(request.form["draws"].encode()) if request.form.get("draws") else None


def _report(sheets: Sequence[StoredSheet], failures: Sequence[Failure] = ()) -> Json:
    entries = [sheet.report | {"id": sheet.id, "url": f"/sheets/{sheet.id}"} for sheet in sheets]
    return report_json((), failures) | {"sheets": entries}
