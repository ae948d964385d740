"""The whole app: Flask for pages and JSON, inside an async shell for streams and uploads."""

import logging
import re
from http import HTTPStatus
from importlib.resources import files
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask, Response, jsonify, make_response, render_template, request
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import HTTPException

from games.errors import RollwrightError
from webapp import assets, events, pages, print_api, replay_routes, score_api, table_api, verdict_api
from webapp.asgi import App, Message, Receive, Send
from webapp.errors import UnusablePhotoError, status_of
from webapp.guards import HEADERS, check_origin
from webapp.searches import WAITING_LIMIT
from webapp.services import Services
from webapp.spool import spooled
from webapp.tokens import tidy_code
from webapp.workers import QUEUE_LIMIT

EVENTS_ROUTE = "/api/tables/<code>/events"
_EVENTS_PATH = re.compile(EVENTS_ROUTE.replace("<code>", "([^/]+)"))
THREADS = QUEUE_LIMIT + WAITING_LIMIT + 16
"""More than can ever be waiting for a worker or a verdict, so that sheets never hold up a table."""

_HTTP_SENTENCES: dict[int, str] = {
    HTTPStatus.NOT_FOUND: "There is nothing at this address. Check it, or start again from the home page.",
    HTTPStatus.METHOD_NOT_ALLOWED: "This address does not take that kind of request. Check its method.",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "This request holds more than Rollwright takes. Send less at a time.",
}


def create_app(services: Services) -> App:
    flask = cast(App, WSGIMiddleware(cast(Any, create_flask(services)), workers=THREADS))

    async def app(scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] == "GET" and (match := _EVENTS_PATH.fullmatch(scope["path"])):
            return await events.stream(services.audience, services.tables.view, tidy_code(match[1]), receive, send)
        return await spooled(flask, scope, receive, send)

    return app


def create_flask(services: Services) -> Flask:
    folder = files("templates")
    flask = Flask(__name__, template_folder=str(folder), static_folder=str(folder / "static"))
    flask.extensions["rollwright"] = services
    # The order of a score's parts and tie-breaks means something.
    cast(DefaultJSONProvider, flask.json).sort_keys = False
    flask.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": False}
    flask.jinja_env.trim_blocks = flask.jinja_env.lstrip_blocks = True
    for module in (pages, assets, table_api, score_api, verdict_api, replay_routes, print_api):
        flask.register_blueprint(module.routes)
    flask.before_request(_check_request)
    flask.after_request(_add_headers)
    flask.register_error_handler(Exception, _explain)
    return flask


def _check_request() -> None:
    if request.method not in ("GET", "HEAD", "OPTIONS"):
        check_origin(request.origin, request.host)


def _add_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _explain(error: Exception) -> Response:
    status, message = _status_and_sentence(error)
    if request.path.startswith("/api/"):
        response = jsonify(error=message, **(error.details if isinstance(error, UnusablePhotoError) else {}))
    else:
        response = make_response(render_template("error.html", message=message))
    response.status_code = status
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _status_and_sentence(error: Exception) -> tuple[int, str]:
    if isinstance(error, RollwrightError):
        return status_of(error), str(error)
    if isinstance(error, HTTPException) and error.code:
        return error.code, _HTTP_SENTENCES.get(error.code, "This request could not be understood. Try it again.")
    logging.getLogger(__name__).error("%s %s failed", request.method, request.path, exc_info=error)
    return HTTPStatus.INTERNAL_SERVER_ERROR, "Something went wrong inside Rollwright. Your game is safe; try again."
