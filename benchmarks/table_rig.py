"""What `benchmarks.table` works with: a server of its own on loopback, and hosts, screens and cameras to call it."""

import asyncio
import json
import re
import signal
import socket
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Thread

import psutil

from benchmarks.trials import Game
from games.reading import Json

ROOT = Path(__file__).resolve().parents[1]
LOOPBACK = "127.0.0.1"
GAME = "rolling-seas"
SAMPLE_S = 0.05
EVENT_ID = re.compile(rb"\nid: (\d+)\n")


@dataclass
class Peak:
    megabytes: float = 0
    parts: list[int] = field(default_factory=list)
    """Of each process at that moment, the server first."""


class Server:
    """`rollwright serve`, as a user starts it. Leaving the block kills it."""

    def __init__(self, folder: Path) -> None:
        options = ["--host", LOOPBACK, "--port", "0", "--data", str(folder), "--no-browser"]
        command = [sys.executable, "-m", "rollwright", "serve", *options]
        self.process = psutil.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, start_new_session=True)
        self.port = int(self.process.stdout.readline().rpartition(b":")[2])

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.process.stdout.close()

    def kill(self) -> None:
        for process in self.family():
            with suppress(psutil.Error):
                process.kill()
        self.process.wait()

    async def interrupt(self) -> float:
        """The seconds that it takes to stop. Windows has no Ctrl-C for one process, so there it is just ended."""
        began = time.perf_counter()
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        await asyncio.to_thread(self.process.wait, 30)
        return time.perf_counter() - began

    def family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return [self.process, *self.process.children(recursive=True)]
        return []

    def handles(self) -> int:
        return int(self.process.num_handles() if sys.platform == "win32" else self.process.num_fds())

    @contextmanager
    def watched(self) -> Iterator[Peak]:
        peak, done = Peak(), Event()

        def watch() -> None:
            while not done.is_set():
                # Listing them is slow, and no process is large in its first moments.
                family = self.family()
                for _ in range(10):
                    if sum(parts := [megabytes_of(process) for process in family]) > peak.megabytes:
                        peak.megabytes, peak.parts = sum(parts), parts
                    done.wait(SAMPLE_S)

        watcher = Thread(target=watch)
        watcher.start()
        try:
            yield peak
        finally:
            done.set()
            watcher.join()


def megabytes_of(process: psutil.Process) -> int:
    """Resident, so a library that several processes share is counted in each."""
    with suppress(psutil.Error):
        return round(process.memory_info().rss / 1e6)
    return 0


def _head(method: str, path: str, headers: dict[str, object]) -> bytes:
    lines = [f"{method} {path} HTTP/1.1", f"Host: {LOOPBACK}", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode()


async def _exchange(port: int, method: str, path: str, headers: dict[str, object], body: bytes) -> Json:
    """On a new connection, as from a phone that has been idle. Any refusal ends the benchmark."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    try:
        writer.writelines([_head(method, path, headers | {"Content-Length": len(body)}), body])
        head = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        answer: Json = json.loads(await reader.readexactly(int(length[1]) if length else 0))
    finally:
        writer.close()
    if not head.startswith(b"HTTP/1.1 2"):
        raise RuntimeError(f"{method} {path}: {answer}")
    return answer


async def ask(port: int, method: str, path: str, body: Json | None = None, token: str = "") -> Json:
    sent = b"" if body is None else json.dumps(body).encode()
    return await _exchange(port, method, path, {"Authorization": f"Bearer {token}"}, sent)


MULTIPART: dict[str, object] = {"Content-Type": "multipart/form-data; boundary=the-edge-of-a-part"}


def form_of(game: Game) -> bytes:
    opening = '--the-edge-of-a-part\r\nContent-Disposition: form-data; name="{}"; filename="{}"\r\n\r\n'
    parts = [opening.format(name, file.name).encode() + file.read_bytes() for name, file in game._asdict().items()]
    return b"\r\n".join([*parts, b"--the-edge-of-a-part--\r\n"])


async def score(port: int, form: bytes) -> None:
    """As the pages do it: the score comes at once, and its search follows."""
    await _exchange(port, "POST", "/api/score?wait=0", MULTIPART, form)


async def stall(port: int, form: bytes) -> asyncio.StreamWriter:
    """Sends half of it."""
    _, writer = await asyncio.open_connection(LOOPBACK, port)
    writer.write(_head("POST", "/api/score", MULTIPART | {"Content-Length": len(form)}) + form[: len(form) // 2])
    await writer.drain()
    return writer


@dataclass
class Host:
    port: int
    token: str
    view: Json
    """The last that was acknowledged."""
    sent_at: dict[int, float] = field(default_factory=dict)
    """By the version that the action made."""

    @classmethod
    async def open(cls, port: int, players: int = 4) -> "Host":
        names = [f"Player {seat}" for seat in range(1, players + 1)]
        view = await ask(port, "POST", "/api/tables", {"game": GAME, "players": names})
        return cls(port, view.pop("host_token"), view)

    @property
    def path(self) -> str:
        return f"/api/tables/{self.view['code']}"

    async def move(self, kind: str = "") -> None:
        """At the end of the game it goes back and forth."""
        action = {"type": kind or ("undo" if self.view["over"] else "next"), "version": self.view["version"]}
        await self.act(action)

    async def act(self, action: Json) -> None:
        began = time.perf_counter()
        self.view = await ask(self.port, "POST", f"{self.path}/actions", action, self.token)
        self.sent_at[self.view["version"]] = began


class Screen(asyncio.Protocol):
    """Notes when each event has come in whole."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.shown_at: dict[int, float] = {}
        self._unread = b""
        self._lit = asyncio.Event()

    @classmethod
    async def open(cls, host: Host) -> "Screen":
        transport, screen = await asyncio.get_running_loop().create_connection(lambda: cls(host), LOOPBACK, host.port)
        screen._transport = transport
        transport.write(_head("GET", f"{host.path}/events", {}))
        await screen._lit.wait()
        return screen

    def data_received(self, data: bytes) -> None:
        *events, self._unread = (self._unread + data).split(b"\n\n")
        for event in events:
            if found := EVENT_ID.search(b"\n" + event):
                self.shown_at[int(found[1])] = time.perf_counter()
                self._lit.set()

    def delays_ms(self) -> list[float]:
        """One for each action since it opened. An event that never came took for ever."""
        since = {version: at for version, at in self.host.sent_at.items() if version > min(self.shown_at)}
        return [1000 * (self.shown_at.get(version, float("inf")) - at) for version, at in since.items()]

    def close(self, *, rudely: bool = False) -> None:
        if rudely:
            linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
            self._transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        self._transport.close()
