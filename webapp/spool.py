"""Takes in a request's whole body before Flask sees it, so that a slow phone holds no thread."""

import asyncio
from tempfile import SpooledTemporaryFile
from typing import IO

from webapp.asgi import App, Message, Receive, Send, refuse
from webapp.errors import RefusedError, StalledError, StorageError, TooLargeError

MEGABYTE = 1_000_000
UPLOAD_LIMIT = 80 * MEGABYTE
"""Above the JPEG of a 200-megapixel phone."""
BODY_LIMIT = MEGABYTE
"""For every request that carries no file."""
IDLE_LIMIT_S = 30.0
CHUNK = 256 * 1024


async def spooled(app: App, scope: Message, receive: Receive, send: Send) -> None:
    headers = dict(scope["headers"])
    limit = UPLOAD_LIMIT if headers.get(b"content-type", b"").lower().startswith(b"multipart/") else BODY_LIMIT
    with SpooledTemporaryFile(MEGABYTE) as body:
        try:
            _check_size(int(headers.get(b"content-length", 0)), limit)
            if not await _fill(body, receive, limit):
                return None
        except RefusedError as error:
            return await refuse(send, error)
        size = body.tell()
        body.seek(0)

        async def replay() -> Message:
            return {"type": "http.request", "body": body.read(CHUNK), "more_body": body.tell() < size}

        # WSGI reads nothing of a body whose length it is not told, which a chunked one is not.
        kept = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")]
        return await app({**scope, "headers": [*kept, (b"content-length", str(size).encode())]}, replay, send)


async def _fill(body: IO[bytes], receive: Receive, limit: int) -> bool:
    """False if the sender went away."""
    while True:
        try:
            async with asyncio.timeout(IDLE_LIMIT_S):
                message = await receive()
        except TimeoutError:
            raise StalledError("The upload stopped part-way. Check your Wi-Fi and send it again.") from None
        if message["type"] == "http.disconnect":
            return False
        _check_size(body.tell() + len(message.get("body", b"")), limit)
        try:
            body.write(message.get("body", b""))
        except OSError:
            raise StorageError("Rollwright's computer has no room for this upload. Free some disk space.") from None
        if not message.get("more_body"):
            return True


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLargeError(f"That is more than the {limit // MEGABYTE} MB that Rollwright takes. Send a smaller one.")
