"""The long-lived parts of a running app, and how a request reaches them."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from flask import current_app, request

from webapp import network
from webapp.database import Database
from webapp.events import Audience
from webapp.handing_in import HandingIn
from webapp.scoring import Scoring
from webapp.searches import Searches
from webapp.tables import Tables
from webapp.workers import Workers


@dataclass(frozen=True)
class Services:
    database: Database
    audience: Audience
    workers: Workers
    tables: Tables
    scoring: Scoring
    handing_in: HandingIn
    searches: Searches
    host: str
    """The address that the server listens on."""

    @classmethod
    def start(cls, folder: Path, host: str = "127.0.0.1") -> "Services":
        database, audience, workers = Database(folder), Audience(), Workers()
        tables, scoring = Tables(database, audience.publish), Scoring(database, workers)
        handing_in, searches = HandingIn(database, tables, scoring), Searches(database, tables)
        return cls(database, audience, workers, tables, scoring, handing_in, searches, host)

    def stop_work(self) -> None:
        self.workers.close()
        self.searches.close()

    def close(self) -> None:
        self.stop_work()
        self.database.close()


def services() -> Services:
    found: Services = current_app.extensions["rollwright"]
    return found


def shared_url() -> str:
    """This server's address as another device should type it, even when the page was opened as localhost."""
    asked = urlsplit(request.host_url)
    if not network.is_loopback(asked.hostname or "") or network.is_loopback(services().host):
        return request.host_url.rstrip("/")
    return network.url_of(network.shared_host(services().host), asked.port or 80)
