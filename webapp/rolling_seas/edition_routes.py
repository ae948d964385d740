"""The edition file, as a download for the Print page."""

from flask import Blueprint, Response

from games.rolling_seas.draws import GAME_NAME
from games.rolling_seas.edition_file import exported

routes = Blueprint("rolling_seas", __name__)


@routes.get(f"/api/editions/{GAME_NAME}.toml")
def edition_file() -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{GAME_NAME}.toml"'}
    return Response(exported(), mimetype="text/plain", headers=headers)
