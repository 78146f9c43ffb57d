"""The odds of an attack in a game, as its players read them."""

from collections.abc import Sequence

from bot.games.presenter import Outlook
from bot.odds.words import method, percent
from engine.core.odds import Odds
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.odds.attacks import are_hits_pending, battles_ahead, is_rift_ahead
from engine.ti4.odds.battle import AttackStep, Battle
from engine.ti4.odds.forecast import forecasts
from engine.ti4.rules.roles import is_ground_force, ships_in
from engine.ti4.state import Game

HOPELESS = 0.01


def prospects(battles: Sequence[Battle]) -> list[Text]:
    """A line for each battle of an attack in a game."""
    return _prospects(battles, forecasts(battles))


def _prospects(battles: Sequence[Battle], chances: Sequence[Odds]) -> list[Text]:
    lines = [_prospect(battle, odds) for battle, odds in zip(battles, chances, strict=True)]
    landed = [battle for battle in battles if battle.planet and battle.game.units_on(battle.planet, battle.attacker)]
    if sum(bool(battle.planet) for battle in battles) > 1 and not landed:
        lines.append(_("-# Each planet as if all troops and all bombardment went there."))

    return lines


def _prospect(battle: Battle, odds: Odds) -> Text:
    player, chance = battle.attacker, percent(odds.attacker)
    if battle.planet:
        line = _("- {player} takes {planet}: **{chance}**", player=player, planet=battle.planet, chance=chance)
    elif battle.stage is AttackStep.CANNON_OFFENSE and not ships_in(battle.game, battle.system, battle.defender):
        line = _("- {player} gets a ship through the cannon fire: **{chance}**", player=player, chance=chance)
    else:
        line = _(
            "- {player} wins in space: **{chance}** (draw {draw})",
            player=player,
            chance=chance,
            draw=percent(odds.draw),
        )

    return _("{line} · {method}", line=line, method=method(odds))


def provisos(view: Game) -> list[Text]:
    """The dice that the odds of the attack at hand leave out."""
    if are_hits_pending(view):
        return [_("⚠ The dice that have just been rolled are not counted yet.")]

    return [_("-# If the gravity rift swallows no ship.")] if is_rift_ahead(view) else []


def outlook(view: Game, seat: Seat | None = None) -> Outlook:
    """The odds of the attack that is going on, for a panel. There are none while hits wait to be assigned."""
    battles = [] if are_hits_pending(view) else battles_ahead(view)
    if not battles:
        return Outlook()

    chances = forecasts(battles)
    lines = [_("**Odds**, if nobody plays a card or retreats"), *_prospects(battles, chances), *provisos(view)]
    lost = [
        battle
        for battle, odds in zip(battles, chances, strict=True)
        if battle.attacker == seat and odds.attacker < HOPELESS
    ]
    if any(battle.planet is None for battle in lost):
        return Outlook([*lines, _("⚠ This attack is hopeless: your chance in space is under 1%.")], is_hopeless=True)

    planets = [battle.planet for battle in lost if battle.planet and _has_troops(battle)]
    if not planets:
        return Outlook(lines)

    warning = _("⚠ This invasion is hopeless: your chance of taking {planets} is under 1%.", planets=planets)
    return Outlook([*lines, warning], is_hopeless=_gains_nothing(battles[0], planets))


def _has_troops(battle: Battle) -> bool:
    return any(is_ground_force(battle.game, unit) for unit in battle.game.units_in(battle.system, battle.attacker))


def _gains_nothing(battle: Battle, out_of_reach: Sequence[str]) -> bool:
    """Whether the system has neither a fleet to beat nor another planet to take."""
    game, system = battle.game, battle.system
    others = [planet for planet in game.planets_in(system) if planet not in out_of_reach]
    is_all_own = all(game.planets[planet].owner == battle.attacker for planet in others)
    return is_all_own and not ships_in(game, system, battle.defender)
