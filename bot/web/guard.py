"""What every request passes: it is for this site and from it, and its answer is of no use to another."""

from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from pydantic import ValidationError

from bot.web.door import Door

SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def guard(door: Door) -> Middleware:
    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not _is_ours(request, door):
            raise web.HTTPForbidden

        try:
            response = await handler(request)
        except ValidationError as error:
            raise web.HTTPBadRequest(text=error.errors()[0]["msg"]) from None

        response.headers.update(SAFETY_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return guarded


def _is_ours(request: web.Request, door: Door) -> bool:
    """Another site may link here. It can neither act nor read, not even by pointing its own name at this machine."""
    if request.host not in {urlsplit(origin).netloc for origin in door.origins}:
        return False

    if request.method not in ("GET", "HEAD"):
        return request.headers.get("Origin") in door.origins

    is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return not is_foreign or request.headers.get("Sec-Fetch-Dest") == "document"
