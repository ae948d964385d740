"""What every answer says about where a page may load from, and the check on where a request came from."""

from webapp.errors import NotAllowedError

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def check_origin(origin: str | None, host: str) -> None:
    """A browser names the site behind every request that changes something. Scripts name none."""
    if origin is not None and origin.partition("://")[2].lower() != host.lower():
        raise NotAllowedError("That request came from another site. Open Rollwright's own page and try there.")
