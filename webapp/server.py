"""Runs the app: takes a port, says where it is, and stops at once when asked."""

import errno
import os
import socket
import sys
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

import uvicorn

from games.errors import OptionError
from webapp import network
from webapp.app import create_app
from webapp.database import default_folder
from webapp.qr import qr_text
from webapp.services import Services

DEFAULT_PORTS = range(8000, 8050)
SHUTDOWN_LIMIT_S = 1


class Server(uvicorn.Server):
    def __init__(self, services: Services) -> None:
        config = uvicorn.Config(
            create_app(services),
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_level="error",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=SHUTDOWN_LIMIT_S,
        )
        super().__init__(config)
        self._services = services

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Streams never end by themselves, and whatever was acknowledged is on disk, so nothing is waited for."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        self._services.stop_work()
        await super().shutdown(sockets)


def serve(host: str = "0.0.0.0", port: int | None = None, data: Path | None = None, open_browser: bool = True) -> None:
    """Returns after Ctrl-C. With no port it takes the first free one from 8000."""
    with listen(host, port) as listener, closing(Services.start(data or default_folder(), host)) as services:
        server, port = Server(services), listener.getsockname()[1]
        with suppress(KeyboardInterrupt):
            print(greeting(host, port, sys.stdout.encoding), flush=True)
            if open_browser:
                own_url = network.url_of("127.0.0.1" if host in network.EVERYWHERE else host, port)
                # A text-mode browser does not return until it is closed.
                Thread(target=webbrowser.open, args=(own_url,), daemon=True).start()
            server.run([listener])


def listen(host: str, port: int | None) -> socket.socket:
    if port is not None and not 0 <= port <= 65535:
        raise OptionError(f"There is no port {port}. Choose one from 1024 to 65535.")
    for candidate in DEFAULT_PORTS if port is None else [port]:
        try:
            return _listener(host, candidate)
        except (socket.gaierror, UnicodeError, TypeError):
            raise _not_ours(host) from None
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise _not_ours(host) from None
            if port is not None:
                reason = "is already in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
                raise OptionError(f"Port {port} {reason}. Choose another with --port, or leave --port out.") from None
    raise OptionError(f"Ports {DEFAULT_PORTS[0]} to {DEFAULT_PORTS[-1]} are all in use. Choose another with --port.")


def _listener(host: str, port: int) -> socket.socket:
    # asyncio turns off Nagle's delay, 40 ms an answer, only on sockets that name their protocol.
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    try:
        # On Windows this option would let two servers share the port.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener


def _not_ours(host: str) -> OptionError:
    return OptionError(f"{host!r} is not an address of this computer. Leave --host out to listen on all of them.")


def greeting(host: str, port: int, encoding: str | None) -> str:
    shared = network.shared_host(host)
    url = network.url_of(shared, port)
    if not network.is_loopback(shared):
        reach = f"Phones on the same Wi-Fi can scan this code. On a TV, open {url}/tv"
    elif host in network.EVERYWHERE:
        reach = "This computer seems to be on no network, so phones and TVs cannot reach it yet."
    else:
        reach = "Only this computer can reach it. Leave --host out to let phones and TVs in."
    return f"Rollwright is running at {url}\n\n{qr_text(url, encoding)}\n{reach}\nPress Ctrl-C to stop."
