"""Fixes to what lies face up in front of a player."""

from collections.abc import Mapping, Sequence

from data.ti4 import CardId, Phase, Pool, Rule
from engine.core.question import Refusal, Seat
from engine.core.text import _, _n
from engine.ti4.rules.command_tokens import spare_tokens
from engine.ti4.rules.objectives import scored_secrets
from engine.ti4.rules.trade_goods import most_commodities
from engine.ti4.rules.victory import declare_winner
from engine.ti4.state import Game


def set_pools(game: Game, player: Seat, pools: Mapping[Pool, int]) -> None:
    tokens = game.players[player].tokens
    tokens.update(pools)
    if (spare := spare_tokens(game, player)) < 0:
        reason = _("That is {tokens} more than {player} has.", tokens={"command_token": -spare}, player=player)
        raise Refusal(reason, Rule.COMPONENT_LIMITATIONS)

    for pool, count in pools.items():
        game.log(_("{player} has {count} in the {pool}.", player=player, count=count, pool=pool))


def set_foreign_tokens(game: Game, player: Seat, owners: Sequence[Seat]) -> None:
    """The others who have a command token in a player's fleet pool."""
    if player in owners:
        raise Refusal(_("That is a player's own token. Set it with `fleet`."), Rule.FLEET_POOL)

    if not game.box.leaders:
        raise Refusal(_("A fleet pool holds the tokens of other players only with Prophecy of Kings."), Rule.FLEET_POOL)

    game.players[player].foreign_tokens = list(dict.fromkeys(owners))
    for owner in (owner for owner in owners if spare_tokens(game, owner) < 0):
        reason = _("All command tokens of {player} are in use. Take one out of a pool first.", player=owner)
        raise Refusal(reason, Rule.COMPONENT_LIMITATIONS)

    game.log(
        _("Other players' tokens in the fleet pool of {player}: {owners}.", player=player, owners=owners or _("none"))
    )


def set_trade_goods(game: Game, player: Seat, count: int) -> None:
    game.players[player].trade_goods = count
    game.log(_n("{player} has {count} trade good.", "{player} has {count} trade goods.", count, player=player))


def set_commodities(game: Game, player: Seat, count: int) -> None:
    if count > (most := most_commodities(game, player)):
        raise Refusal(_("{player} can have {goods}.", player=player, goods={"commodity": most}), Rule.COMMODITIES)

    game.players[player].commodities = count
    game.log(_n("{player} has {count} commodity.", "{player} has {count} commodities.", count, player=player))


def set_points(game: Game, player: Seat, count: int) -> None:
    """Reaching the goal wins, and a winner who falls below it has not won after all."""
    if not 0 <= count <= game.goal:
        raise Refusal(_("A player has 0 to {goal} points.", goal=game.goal), Rule.VICTORY_POINTS)

    sheet = game.players[player]
    has_won_on_points = game.winner == player and sheet.points == game.goal
    if game.winner is not None and not has_won_on_points:
        raise Refusal(_("This game is over. `/admin undo` goes back to before its end."))

    sheet.points, game.result = count, None
    game.log(_n("{player} has {count} victory point.", "{player} has {count} victory points.", count, player=player))
    if count == game.goal:
        declare_winner(game, player)


def set_scored(game: Game, player: Seat, objective: CardId, *, scored: bool) -> None:
    """The points come and go with it. A secret objective that is no longer scored returns to the hand."""
    sheet = game.players[player]
    points = game.box.objectives[objective].points

    if scored:
        if objective not in game.objectives or objective in sheet.scored:
            raise Refusal(
                _("{card} is no public objective that {player} could still score.", card=objective, player=player)
            )
        sheet.scored.append(objective)
        game.log(_("{player} scores {card}.", player=player, card=objective))
    else:
        if objective not in sheet.scored:
            raise Refusal(_("{player} has not scored {card}.", player=player, card=objective))
        if objective in scored_secrets(game, player):
            sheet.secrets.append(objective)
        sheet.scored.remove(objective)
        game.log(_("{player} has not scored {card}.", player=player, card=objective))

    set_points(game, player, min(game.goal, max(0, sheet.points + (points if scored else -points))))


def set_technology(game: Game, player: Seat, card: CardId, *, owned: bool) -> None:
    sheet = game.players[player]
    if (card in sheet.technologies) == owned:
        return

    if owned:
        faction = game.box.technologies[card].faction
        if faction and faction not in game.players:
            raise Refusal(_("{card} is not part of this game.", card=card), Rule.TECHNOLOGY)
        sheet.technologies.append(card)
        game.log(_("{player} gains {card}.", player=player, card=card))
    else:
        sheet.technologies.remove(card)
        sheet.exhausted = [other for other in sheet.exhausted if other != card]
        game.log(_("{player} loses {card}.", player=player, card=card))


def hand_strategy_card(game: Game, card: CardId, holder: Seat | None) -> None:
    """It arrives readied. Trade goods that lay on it go to the supply."""
    if holder == strategy_card_holder(game, card):
        return

    game.strategy_cards.pop(card, None)
    for sheet in game.players.values():
        sheet.strategy_cards = [other for other in sheet.strategy_cards if other != card]
        sheet.exhausted = [other for other in sheet.exhausted if other != card]

    if holder is None:
        game.put_back_strategy_cards([card])
        game.log(_("Nobody holds {card}.", card=card))
    else:
        game.players[holder].strategy_cards.append(card)
        game.log(_("{player} holds {card}.", player=holder, card=card))


def strategy_card_holder(game: Game, card: CardId) -> Seat | None:
    return next((seat for seat, sheet in game.players.items() if card in sheet.strategy_cards), None)


def turn_strategy_card(game: Game, card: CardId, *, exhausted: bool) -> None:
    turn_card(game, strategy_card_holder(game, card), card, exhausted=exhausted)


def turn_card(game: Game, player: Seat | None, card: CardId, *, exhausted: bool) -> None:
    """A technology or a strategy card."""
    sheet = game.players[player] if player else None
    if not player or not sheet or card not in (*sheet.technologies, *sheet.strategy_cards):
        raise Refusal(_("{card} has to be given to the player first.", card=card))

    sheet.exhausted = [other for other in sheet.exhausted if other != card]
    if exhausted:
        sheet.exhausted.append(card)
        game.log(_("{card} of {player} is exhausted.", card=card, player=player))
    else:
        game.log(_("{card} of {player} is readied.", card=card, player=player))


def set_speaker(game: Game, player: Seat) -> None:
    game.speaker = player
    game.log(_("{player} is the speaker.", player=player))


def set_passed(game: Game, player: Seat, *, passed: bool) -> None:
    if game.phase is not Phase.ACTION:
        raise Refusal(_("Players pass in the action phase only."), Rule.ACTION_PHASE)

    game.players[player].passed = passed
    game.log(_("{player} has passed.", player=player) if passed else _("{player} has not passed.", player=player))
