"""Someone who plays a seat on the simulated Discord, by clicking and typing what the computer would choose."""

from collections import Counter

from discord import ButtonStyle
from simcord.components import walk_components

from bot.games.ti4.typing.menu import GalaxyMenu
from bot.typing.completion import written
from bot.typing.keywords import FORMS, Keyword, first_of
from data.ti4 import BASE_BOX
from engine.core.draft import Draft
from engine.core.question import STAND_ASIDE, Choose
from engine.core.text import Wording, _
from engine.ti4.computer.answers import answer
from engine.ti4.computer.outlook import Outlook
from engine.ti4.glossary import Names
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.routes import Navigator
from engine.ti4.rules.units import UNLIMITED
from tests.bot.server import private_reply

COMMANDS = {
    "activate": ("activate", "system"),
    "move": ("move", "units"),
    "land": ("land", "units"),
    "produce": ("produce", "units"),
    "strategy_card": ("strategy", "card"),
    "follow": ("strategy", "card"),
    "research": ("research", "technology"),
    "vote": ("vote", "outcome"),
    "score_public": ("score", "objectives"),
    "score_secret": ("score", "objectives"),
}


def attack(view, question):
    """An answer that leads to a space combat, if the question has one."""

    def is_defended(system):
        return any(ship.owner != question.seat for ship in ships_in(view, system))

    if question.topic == "activate":
        in_range = Navigator(view, question.seat).reach()
        return next(({system: 1} for system in question.by_id if system in in_range and is_defended(system)), None)

    if question.topic == "move" and is_defended(view.active_system):
        fleet = {option.id: option.most for option in question.options if option.value.kind not in UNLIMITED}
        return None if question.refusal(fleet) else fleet

    return None


def command_for(question, chosen):
    """The slash command that a player would type for an answer, and its fields."""
    first = next(iter(chosen), None)
    if first == "pass" or (not chosen and question.decline):
        return "pass", None

    if question.topic in ("action", "react") and first not in ("tactical_action", STAND_ASIDE):
        return ("strategy" if first in BASE_BOX.strategy_cards else "play"), "card"

    return COMMANDS.get(question.topic, ("answer", "answer"))


STANDING_PASSES = (_("Pass until my next turn"), _("Pass all this round"))


class Person:
    def __init__(self, server, seat, random, language="en"):
        self.say = Wording(language=language)
        self.server, self.seat, self.random = server, seat, random
        self.member = server.people[seat]
        self.panel = None
        self.used = Counter()
        self.picks_a_fight = False

    async def take_turn(self, game, submitted):
        """Build one draft and confirm it. Returns the command that this ought to have submitted."""
        draft = Draft.of(game, self.seat, game.question_for(self.seat).id)
        say, before = Wording(Names(game.view(self.seat)), self.say.language), len(submitted)
        self.panel = None

        while question := draft.question:
            if question.incidental and draft.steps:
                draft.add(question.suggest())
                continue

            outlook = Outlook(draft.view, self.seat)
            chosen = (self.picks_a_fight and attack(draft.view, question)) or answer(outlook, question)
            command, field = command_for(question, chosen)
            if not (self._would_click(command) and await self._click(question, chosen, say)):
                words = written(chosen, GalaxyMenu(question, draft.view), say) or first_of(FORMS[Keyword.NOTHING], say)
                await self.slash(command, **({field: words} if field else {}))
            draft.add(chosen)

        if len(submitted) == before:
            await self.confirm()
        return draft.command()

    def _would_click(self, command):
        """Each command is typed at its first chance. After that, the two catch-alls are typed seldom."""
        return self.used[command] and self.random.random() < (0.9 if command in ("pass", "answer") else 0.5)

    async def slash(self, command, **fields):
        self.used[command] += 1
        self.panel = await self.server.slash(self.member, command, **fields)
        assert self.panel.embeds, f"/{command} {fields}: {self.panel.content}"

    async def confirm(self):
        """The standing passes are green too."""
        green = [each for each in await self._controls() if each.get("style") == ButtonStyle.success.value]
        (button,) = [each for each in green if each["label"] not in map(self.say, STANDING_PASSES)]
        await self._press(button)

    async def _controls(self):
        if self.panel is None:
            await self.slash("turn")

        stored = self.server.env.backend.get_message(self.panel.channel_id, self.panel.id)
        return [control for control in walk_components(stored.components) if "custom_id" in control]

    async def _press(self, button):
        self.used["button"] += 1
        result = await self.member.click(self.panel, custom_id=button["custom_id"])
        assert result.acknowledged
        assert not result.followups, private_reply(result).content

    async def _click(self, question, chosen, say):
        """Whether one button or one pick in a menu gave the answer."""
        if not chosen:
            labels = (
                [say(question.decline), f"{say(_('Confirm'))} · {say(question.decline)}"] if question.decline else []
            )
        elif isinstance(question, Choose) and question.most == 1:
            labels = [say(question.by_id[next(iter(chosen))].name)]
        else:
            labels = (
                [say(_("Accept")), say(_("Step by step")), say(_("Confirm"))] if chosen == question.suggest() else []
            )

        controls = await self._controls() if labels else []
        fight_it_out = say(_("Fight it out"))
        is_asked_how = any(say(option.name) == fight_it_out for option in question.options)
        if not is_asked_how and any(control.get("label") == fight_it_out for control in controls):
            return False  # The panel leads with orders for the whole battle, so a single answer is typed.

        for control in controls:
            if control.get("label") in labels:
                await self._press(control)
                return True

            # A menu with a colon in its placeholder belongs to the question after this one.
            for item in control.get("options", []) if ":" not in control.get("placeholder", "") and chosen else []:
                if item["label"] in labels:
                    self.used["menu"] += 1
                    await self.member.select(self.panel, [item["value"]], custom_id=control["custom_id"])
                    return True

        return False
