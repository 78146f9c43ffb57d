"""What Discord does and simcord does not: limits, the deadline, files and pins, closed threads, mentions and nonces."""

import os
import re
from collections import defaultdict
from contextvars import ContextVar

import discord
from simcord.backend.access import channel_accessible
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.discord.admission import Admission
from bot.discord.permissions import PERMISSIONS
from bot.store.database import Database
from tests.bot.limits import breaches

IN_A_CHANNEL = re.compile(r"/channels/(\d+)/messages")
IN_A_THREAD = re.compile(r"/channels/(\d+)/(messages|thread-members)")
PIN = re.compile(r"/channels/(\d+)/messages/pins/(\d+)")
SILENT = discord.MessageFlags(suppress_notifications=True).value
SECONDS_A_NONCE_LASTS = 120
AT_HAND = ContextVar("The interaction that a task works on", default=None)


class Strict:
    """Stands between the bot and simcord. A breach is also kept, since the bot may well survive the refusal."""

    def __init__(self, env, monkeypatch):
        self.env = env
        self.breaches = []
        self.archived, self.locked = set(), set()
        self.notified = defaultdict(list)
        """By message. simcord also counts those whom a silent message or an edit mentions."""
        self._by_nonce = {}
        self._simcord = router.dispatch
        monkeypatch.setattr(router, "dispatch", self._dispatch)
        monkeypatch.setattr(Admission, "admits", _noting_the_interaction(Admission.admits))
        for use in ("rows", "commit"):
            monkeypatch.setattr(Database, use, self._only_once_deferred(getattr(Database, use)))

    def _only_once_deferred(self, use):
        """The 3 seconds cannot be timed here, so nothing that may have to wait comes before the first response."""

        def checked(*arguments):
            interaction = AT_HAND.get()
            if interaction and not interaction.response.is_done():
                self.breaches.append(f"{interaction.data} used the database before it responded")
            return use(*arguments)

        return checked

    def grant_only_what_is_asked_for(self, guild):
        """simcord lets the bot do nearly everything. Returns a role that gives people what @everyone has lost."""
        backend = self.env.backend
        roles = backend.get_guild(guild.id).roles
        [own_role] = backend.get_member(guild.id, backend.bot_user.id).role_ids
        roles[own_role].permissions = PERMISSIONS.value
        usual, roles[guild.id].permissions = roles[guild.id].permissions, PERMISSIONS.value
        return guild.create_role("People", permissions=discord.Permissions(usual))

    def unanswered(self):
        return [each for each in self.env.backend.interactions.values() if not each.responded]

    def _dispatch(self, backend, method, path, *, json=None, files=None, **rest):
        if found := breaches(method, path, json, [_size(file) for file in files or []]):
            self.breaches += found
            raise BackendError(400, 50035, "Invalid Form Body")

        if (thread := IN_A_THREAD.match(path)) and _is_closed_to_the_bot(backend, int(thread[1])):
            raise BackendError(403, 50001, "Missing Access")

        if channel := IN_A_CHANNEL.match(path):
            if method == "PATCH" and (erased := _erased_mentions(backend, path, json)):
                self.breaches.append(f"{method} {path}: the edit erases the mentions of {erased}")

            if json and json.get("embeds") and not PERMISSIONS.embed_links:
                self.breaches.append(f"{method} {path}: an embed needs Embed Links, which the bot does not ask for")

            self._enter(backend, int(channel[1]), method, files)

        if pin := PIN.fullmatch(path):
            return _pin(backend, *map(int, pin.groups()))

        nonce = json.get("nonce") if channel and json else None
        now = self.env.now().timestamp()
        sent, answer = self._by_nonce.get(nonce, (0, None))
        if nonce is None or now - sent > SECONDS_A_NONCE_LASTS:
            answer = self._simcord(backend, method, path, json=json, files=files, **rest)
            self._by_nonce[nonce] = now, answer
            if channel and method == "POST" and not json.get("flags", 0) & SILENT:
                message = backend.get_message(int(channel[1]), int(answer["id"]))
                self.notified[message.id] = list(message.ping_user_ids)

        return answer

    def _enter(self, backend, channel_id, method, files):
        if channel_id in self.locked:
            raise BackendError(403, 160005, "Thread is locked")

        if channel_id in self.archived and method != "POST":
            raise BackendError(400, 50083, "Thread is archived")

        self.archived.discard(channel_id)
        if files and (guild_id := backend.get_channel(channel_id).guild_id):
            granted = discord.Permissions(backend.compute_permissions(guild_id, backend.bot_user.id, channel_id))
            if not granted.attach_files:
                raise BackendError(403, 50013, "Missing Permissions")


def _pin(backend, channel_id, message_id):
    """simcord still asks for Manage Messages."""
    guild_id = backend.get_channel(channel_id).guild_id
    if not discord.Permissions(backend.compute_permissions(guild_id, backend.bot_user.id, channel_id)).pin_messages:
        raise BackendError(403, 50013, "Missing Permissions")

    backend.set_pinned(channel_id, message_id, True)


def _is_closed_to_the_bot(backend, channel_id):
    channel = backend.channels.get(channel_id)
    is_private = channel and channel.type == discord.ChannelType.private_thread.value
    return is_private and not channel_accessible(backend, channel_id, backend.bot_user.id)


def _erased_mentions(backend, path, edit):
    """Those whom a message has mentioned, and still names."""
    channel_id, message_id = map(int, re.findall(r"\d+", path))
    allowed = set(map(int, edit.get("allowed_mentions", {}).get("users", [])))
    mentioned = backend.get_message(channel_id, message_id).ping_user_ids
    return [user for user in mentioned if f"<@{user}>" in edit.get("content", "") and user not in allowed]


def _noting_the_interaction(admits):
    def noting(door, interaction):
        if interaction.type is not discord.InteractionType.autocomplete:
            AT_HAND.set(interaction)
        return admits(door, interaction)

    return noting


def _size(file):
    size = file.fp.seek(0, os.SEEK_END)
    file.reset()
    return size
