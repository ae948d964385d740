"""Server-sent events. A stream costs a coroutine and no thread, so a room full of phones blocks nothing."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from games.errors import RollwrightError
from games.reading import Json
from webapp.asgi import Receive, Send, refuse, start_answer

HEARTBEAT_S = 15
"""Well inside the minute after which routers and proxies drop a silent connection."""
BACKLOG = 256
"""Events held for a stream that is not reading. Each is a whole view, so the oldest can be dropped."""

Event: TypeAlias = tuple[int, bytes]


class Audience:
    """The open streams, by table. `publish` may be called from any thread; the rest runs on the event loop."""

    def __init__(self) -> None:
        self._queues: dict[str, set[asyncio.Queue[Event]]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    def __len__(self) -> int:
        return sum(map(len, list(self._queues.values())))

    def publish(self, view: Json) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._deliver, view["code"], _event(view))

    def _deliver(self, code: str, event: Event) -> None:
        for queue in self._queues.get(code, ()):
            if queue.full():
                queue.get_nowait()
            queue.put_nowait(event)

    @contextmanager
    def listening(self, code: str) -> Iterator[asyncio.Queue[Event]]:
        self._loop = asyncio.get_running_loop()
        queue: asyncio.Queue[Event] = asyncio.Queue(BACKLOG)
        self._queues.setdefault(code, set()).add(queue)
        try:
            yield queue
        finally:
            self._queues[code].remove(queue)
            if not self._queues[code]:
                del self._queues[code]


async def stream(audience: Audience, view_of: Callable[[str], Json], code: str, receive: Receive, send: Send) -> None:
    # Listening begins before the first view is read, so that no change can fall between the two.
    with audience.listening(code) as queue:
        try:
            first = _event(await asyncio.to_thread(view_of, code))
        except RollwrightError as error:
            return await refuse(send, error)
        await start_answer(send, 200, {"Content-Type": "text/event-stream; charset=utf-8", "X-Accel-Buffering": "no"})
        sending = asyncio.create_task(_send_events(first, queue, send))
        try:
            while (await receive())["type"] != "http.disconnect":
                pass
        finally:
            sending.cancel()


async def _send_events(first: Event, queue: asyncio.Queue[Event], send: Send) -> None:
    sent, text = first
    while True:
        await send({"type": "http.response.body", "body": text, "more_body": True})
        try:
            async with asyncio.timeout(HEARTBEAT_S):
                while (event := await queue.get())[0] <= sent:
                    pass
            sent, text = event
        except TimeoutError:
            text = b": still here\n\n"


def _event(view: Json) -> Event:
    return view["version"], f"id: {view['version']}\ndata: {json.dumps(view, separators=(',', ':'))}\n\n".encode()
