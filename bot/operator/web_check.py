"""What `mecatol doctor` asks of the web table: whether its address leads to the bot, as it would for a player."""

from http import HTTPStatus

import aiohttp

from bot.operator.findings import Finding, fine, problem
from bot.web.hosted.site import Site
from engine.core.text import Verbatim, _

SECONDS_TO_ANSWER = 10
ENTRANCE = b'id="entrance"'


async def visit(site: Site) -> Finding:
    url = Verbatim(site.origin)
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(SECONDS_TO_ANSWER)) as session,
            session.get(site.origin, allow_redirects=False) as response,
        ):
            status, page = response.status, await response.read()
    except aiohttp.ClientSSLError:
        return problem(_("{url} has no certificate that this machine trusts. Look at the proxy's log.", url=url))
    except (aiohttp.ClientError, TimeoutError):
        return problem(_("Nothing answers at {url}. Check its DNS record, the firewall and the proxy.", url=url))

    if status == HTTPStatus.OK and ENTRANCE in page:
        return fine(_("The web table answers at {url}.", url=url))

    if status == HTTPStatus.FORBIDDEN:
        return problem(_("{url} refuses visitors. The proxy has to pass on the Host header as it is.", url=url))

    words = _(
        "{url} does not lead to the bot (HTTP {status}). The bot has to run, and the proxy to pass requests to its"
        " port, {port}.",
        url=url,
        status=status,
        port=Verbatim(str(site.port)),
    )
    return problem(words)
