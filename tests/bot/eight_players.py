"""Eight people play Prophecy of Kings and the Codices on the simulated Discord, half of them in German."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import simcord

from engine.ti4.preparation.table import Preparation
from tests.bot.person import Person

NAMES = ("Erin", "Frank", "Grace", "Heidi")
FACTIONS = "argent, empyrean, mahact, naaz-rokha, nomad, titans, cabal, keleres"
MOST_DRAFTS = 6000


class EightPlayers:
    def __init__(self, server, submitted, monkeypatch, seed="eight"):
        monkeypatch.setattr("bot.host.lobby.secrets", SimpleNamespace(token_hex=lambda size: seed))
        # simcord polls while the bot works, and over a whole game a fast poll costs more than it saves.
        monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.004)
        self.server, self.submitted = server, submitted
        self.members = [server.alice, server.bob, server.carol, server.dave, *map(server.member, NAMES)]
        self.languages = {member.id: ("en", "de")[place % 2] for place, member in enumerate(self.members)}
        self.people = {}
        self.drafts = 0

    @property
    def used(self):
        return sum((person.used for person in self.people.values()), Counter())

    async def draft(self):
        """From `/game create` through a Milty draft among the eight new factions."""
        server, (host, *guests) = self.server, self.members
        await server.slash(host, "game create", seats=8, sets="pok, codex")
        for member in guests:
            await server.slash(member, "settings", language=self.languages[member.id])
            await server.slash(member, "game join")

        await server.slash(host, "map milty", factions=FACTIONS)
        await server.slash(host, "game start")
        await self._sit_down()
        while isinstance(table := await server.game(), Preparation):
            await server.slash(server.people[table.questions[0].seat], "turn")
            await server.answer(table.questions[0].seat)

        await self._sit_down()
        for seat, member in server.people.items():
            self.people[seat] = Person(server, seat, Random(seat), self.languages[member.id])

    async def play(self, until):
        """Everything is clicked or typed, and each round begins with a look at every hand and sheet."""
        last_round = None
        while not until(game := await self.server.game()):
            assert self.drafts < MOST_DRAFTS
            if game.round != last_round:
                await self.look_around()
                last_round = game.round

            self.drafts += 1
            assert await self.people[game.questions[0].seat].take_turn(game, self.submitted) == self.submitted[-1]

        await self.look_around()
        return game

    async def look_around(self):
        for seat, member in self.server.people.items():
            await self.server.slash(member, "hand")
            await self.server.slash(member, "sheet", player=seat)

        await self.server.slash(self.members[0], "game status")

    async def _sit_down(self):
        by_id = {member.id: member for member in self.members}
        self.server.people = {seat: by_id[each.user_id] for seat, each in (await self.server.record()).seated.items()}
