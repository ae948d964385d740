"""The refusals that only a server makes, and the HTTP status of every error that reaches a person."""

from http import HTTPStatus

from games.errors import IllegalActionError, RollwrightError
from games.reading import Json


class RefusedError(RollwrightError):
    """A request turned down, with the status that says why."""

    status = HTTPStatus.BAD_REQUEST


class NoTokenError(RefusedError):
    status = HTTPStatus.UNAUTHORIZED


class NotAllowedError(RefusedError):
    status = HTTPStatus.FORBIDDEN


class NotFoundError(RefusedError):
    status = HTTPStatus.NOT_FOUND


class StalledError(RefusedError):
    status = HTTPStatus.REQUEST_TIMEOUT


class ConflictError(RefusedError):
    """It would have been fine at another moment."""

    status = HTTPStatus.CONFLICT


class TooLargeError(RefusedError):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class UnusablePhotoError(RefusedError):
    status = HTTPStatus.UNPROCESSABLE_ENTITY

    def __init__(self, message: str, details: Json) -> None:
        super().__init__(message)
        self.details = details


class TooManyError(RefusedError):
    """From one caller, who may try again after a while."""

    status = HTTPStatus.TOO_MANY_REQUESTS

    def __init__(self, message: str, wait_s: int) -> None:
        super().__init__(message)
        self.wait_s = wait_s


class BusyError(RefusedError):
    status = HTTPStatus.SERVICE_UNAVAILABLE


class StorageError(RefusedError):
    status = HTTPStatus.INSUFFICIENT_STORAGE


def no_room(reason: str | None) -> StorageError:
    return StorageError(
        f"Rollwright could not write to its disk ({reason}), so nothing has changed. "
        "Free some disk space on its computer and try again."
    )


def headers_for(error: Exception) -> dict[str, str]:
    if isinstance(error, NoTokenError):
        return {"WWW-Authenticate": "Bearer"}
    return {"Retry-After": str(error.wait_s)} if isinstance(error, TooManyError) else {}


def status_of(error: RollwrightError) -> HTTPStatus:
    if isinstance(error, RefusedError):
        return error.status
    return HTTPStatus.CONFLICT if isinstance(error, IllegalActionError) else HTTPStatus.BAD_REQUEST
