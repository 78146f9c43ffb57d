"""The fields of Discord's objects that discord.py cannot do without."""

from bot.discord.permissions import PERMISSIONS

EPHEMERAL = 64
COMMAND, CLICK, AUTOCOMPLETE = 2, 3, 4
INTERACTION_TOKEN = "interaction-token-"
DIRECT_CHANNELS = 10**12


def user(number):
    return {"id": str(number), "username": f"User {number}", "discriminator": "0", "avatar": None}


BOT = user(42)
APPLICATION = {
    **dict.fromkeys(("description", "verify_key"), ""),
    **dict.fromkeys(("bot_public", "bot_require_code_grant"), False),
    "id": "42",
    "name": "Mecatol",
    "icon": None,
    "owner": BOT,
}


def member(number):
    return {"user": user(number), "roles": [], "flags": 0, "permissions": "0"}


def direct_channel(user_id):
    return {"id": str(DIRECT_CHANNELS + user_id), "type": 1, "recipients": [user(user_id)]}


def ready(gateway, shard):
    details = {"user": BOT, "guilds": [], "session_id": "session", "application": {"id": "42", "flags": 0}}
    return details | {"resume_gateway_url": gateway, "shard": shard}


def message(number, channel_id, body):
    return {
        "id": str(number),
        "channel_id": str(channel_id),
        "type": 0,
        "author": BOT,
        "content": body.get("content") or "",
        "components": body.get("components") or [],
        "embeds": body.get("embeds") or [],
        "flags": body.get("flags", 0),
        "files": len(body.get("attachments") or []),
    }


def interaction(number, place, user_id, details):
    return {
        "id": str(number),
        "application_id": "42",
        "token": f"{INTERACTION_TOKEN}{number}",
        "version": 1,
        "guild_id": str(place.guild_id),
        "channel": {"id": str(place.channel_id), "type": 0, "name": "game", "position": 0},
        "member": member(user_id),
        "app_permissions": str(PERMISSIONS.value),
        "attachment_size_limit": 10 * 2**20,
        **details,
    }


def command(name, *, typing=False, **options):
    fields = [{"name": field, "type": 3, "value": value, "focused": typing} for field, value in options.items()]
    return {
        "type": AUTOCOMPLETE if typing else COMMAND,
        "data": {"id": "1", "type": 1, "name": name, "options": fields},
    }


def click(message, button):
    return {"type": CLICK, "message": message, "data": {"component_type": 2, "custom_id": button["custom_id"]}}
