from types import SimpleNamespace

import discord
import pytest
from simcord.http import router

from tests.bot.languages.leftovers import shown_in


@pytest.fixture
def locales(monkeypatch):
    """The locale of each user's Discord, by their id. simcord itself knows only English."""
    locales, read = {}, discord.Interaction._from_data

    def with_locale(interaction, data):
        read(interaction, data)
        interaction.locale = discord.Locale(locales.get(interaction.user.id, "en-US"))

    monkeypatch.setattr(discord.Interaction, "_from_data", with_locale)
    return locales


@pytest.fixture
def sent(server, monkeypatch):
    """Every text that the bot sends from now on, to the table and to single players."""
    texts, dispatch = SimpleNamespace(public=set(), private=set()), router.dispatch

    def noting(backend, method, path, *, json=None, **rest):
        is_public = path.startswith(f"/channels/{server.channel.id}/")
        (texts.public if is_public else texts.private).update(shown_in(json))
        return dispatch(backend, method, path, json=json, **rest)

    monkeypatch.setattr(router, "dispatch", noting)
    return texts
