"""Turning a schema, or whatever went wrong, into a response."""

import logging
from collections.abc import Awaitable
from http import HTTPStatus
from sqlite3 import OperationalError

from aiohttp import web
from pydantic import BaseModel, ValidationError

from bot.admin.fixes import report_in
from bot.host.host import Host
from bot.host.workers import log_disk_trouble
from bot.store.games import GameRecord
from bot.web.markup import html_of
from bot.web.schema import Trouble
from engine.core.question import Refusal
from engine.core.text import Text, Wording, _

logger = logging.getLogger(__name__)


def json_of(model: BaseModel, status: int = HTTPStatus.OK) -> web.Response:
    return web.json_response(text=model.model_dump_json(), status=status)


def trouble(say: Wording, reason: Text, status: int, rule: str | None = None) -> web.Response:
    return json_of(Trouble(words=html_of(say(reason)), rule=rule), status)


async def answered(
    work: Awaitable[BaseModel | web.Response], host: Host, record: GameRecord | None, say: Wording
) -> web.Response:
    """A refusal or a fault becomes words for the page to show."""
    try:
        result = await work
    except Refusal as refusal:
        return trouble(say, refusal.reason, HTTPStatus.CONFLICT, refusal.rule)
    except (web.HTTPException, ValidationError):
        raise
    except Exception as error:
        return trouble(say, await _excuse(host, record, error), HTTPStatus.INTERNAL_SERVER_ERROR)

    return json_of(result) if isinstance(result, BaseModel) else result


async def _excuse(host: Host, record: GameRecord | None, error: Exception) -> Text:
    if record and (failed_rules := await report_in(host, record.channel_id, error)):
        return failed_rules

    if isinstance(error, OperationalError):
        log_disk_trouble(error)
        return _("The game cannot be saved. The disk may be full. Nothing that was confirmed is lost.")

    logger.error("A request to the web table failed", exc_info=error)
    return _("That failed, through a fault in the program. Your game is saved.")
