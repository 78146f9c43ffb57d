"""The autocomplete lists of `/game create` and `/game join`."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress

from discord.app_commands import Choice

from bot.discord.replies import Interaction, suggestions, typing_wording
from bot.games.levels import levels_of
from bot.games.registry import module_named, offered_modules
from bot.games.wording import wording_of
from bot.host.wishes import Wishes
from engine.core.question import Refusal
from engine.core.variants import spelling


async def suggest_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    say = await typing_wording(interaction)
    titles = {module.id: wording_of(module, say.language)(module.title) for module in offered_modules()}
    return suggestions({game: title for game, title in titles.items() if _fits(typed, game, title)})


async def suggest_sets(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Completes the last set, and keeps those before it."""
    with suppress(Refusal):
        module = module_named(interaction.namespace.game or "")
        offering, say = module.rules.offering, wording_of(module, (await typing_wording(interaction)).language)
        *earlier, last = re.split(r"[,;+]", typed)
        chosen = offering.read_sets(",".join(earlier))

        offered = {each.id: say(each.label) for each in (offering.sets[0], *offering.expansions)}
        lists = [[*chosen, name] for name, label in offered.items() if name not in chosen and _fits(last, name, label)]
        return suggestions({", ".join(each): ", ".join(offered[name] for name in each) for each in lists})

    return []


async def suggest_levels(interaction: Interaction, typed: str) -> list[Choice[str]]:
    with suppress(Refusal):
        say, levels = await typing_wording(interaction), levels_of(module_named(interaction.namespace.game or ""))
        return suggestions({level.value: say(name) for level, name in levels.items() if _fits(typed, level, say(name))})

    return []


async def suggest_factions(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _suggest_wishes(interaction, typed, lambda wishes: wishes.factions)


async def suggest_colours(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _suggest_wishes(interaction, typed, lambda wishes: wishes.colours)


async def _suggest_wishes(
    interaction: Interaction, typed: str, among: Callable[[Wishes], Collection[str]]
) -> list[Choice[str]]:
    """Those of the channel's lobby, or else of the game that is being opened."""
    with suppress(Refusal):
        if record := await interaction.client.host.games.in_channel(interaction.channel_id or 0):
            wishes, others = Wishes.of(record), [each for each in record.players if each.user_id != interaction.user.id]
        else:
            module = module_named(interaction.namespace.game or "")
            wishes, others = Wishes(module, module.rules.offering.read(interaction.namespace.sets or "")), []

        say = wording_of(wishes.module, (await typing_wording(interaction)).language)
        return suggestions({value: say(name) for value, name in wishes.suggested(typed, among(wishes), others).items()})

    return []


def _fits(typed: str, *names: str) -> bool:
    return any(spelling(typed) in spelling(name) for name in names)
