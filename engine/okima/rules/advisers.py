"""Advisers (18-20, 371)."""

from collections.abc import Iterable

from data.cards import CardId
from data.okima.catalogue import ADVISERS
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Perk, Pile, Resource
from engine.core.drawing import draw_cards, tell_of_draw
from engine.core.text import _
from engine.okima.lists.actions import Steps, action, id_of
from engine.okima.lists.deed import Deed, less
from engine.okima.rules.effects import leave_choice
from engine.okima.rules.perks import perk
from engine.okima.rules.scoring import HIGHEST_ADVISER_LEVEL
from engine.okima.state.table import Okima
from engine.okima.topics import Topic


def display(game: Okima, advisers: Iterable[CardId]) -> None:
    """Beyond three, the oldest goes under the deck."""
    for adviser in advisers:
        game.advisers_on_display.append(adviser)
        game.log(_("{card} goes on display.", card=adviser), cards=[adviser])
        if len(game.advisers_on_display) > NUMBERS.advisers_on_display:
            game.decks[Pile.ADVISER].cards.append(game.advisers_on_display.pop(0))


@action
def draw_advisers(deed: Deed) -> Steps:
    deed.take_action()
    deed.require(id_of(draw_advisers) not in deed.empire.spent, _("You have yet to choose among those you drew."))
    deed.marks.append(id_of(draw_advisers))
    yield _("Draw advisers")

    game = deed.game
    if drawn := draw_cards(game, deed.seat, game.decks[Pile.ADVISER], NUMBERS.advisers_drawn):
        deed.empire.advisers_drawn += drawn
        leave_choice(game, deed.seat, id_of(keep_adviser), deed.action.id)


@action
def search_advisers(deed: Deed) -> Steps:
    """The deck stays with the player until their next list, which is carried out before anyone can draw."""
    yield _("Search for an adviser")

    game, deck = deed.game, deed.game.decks[Pile.ADVISER]
    game.reveal()
    deed.empire.advisers_drawn, deck.cards = sorted(deck.cards), []
    tell_of_draw(game, deed.seat, deed.empire.advisers_drawn)
    leave_choice(game, deed.seat, id_of(keep_adviser), deed.action.id)


@action
def keep_adviser(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    is_search = deed.grant and deed.grant.source == id_of(search_advisers)
    choices = [*empire.advisers_drawn, *(game.advisers_on_display if is_search else ())]
    adviser = deed.one_of(Topic.WHICH, _("Which?"), choices)
    yield _("Keep {card}", card=adviser)

    (empire.advisers_drawn if adviser in empire.advisers_drawn else game.advisers_on_display).remove(adviser)
    rest, former = empire.advisers_drawn, empire.adviser_hand
    empire.adviser_hand, empire.advisers_drawn = [adviser], []
    display(game, former if is_search else [*rest, *former])
    if is_search:
        game.decks[Pile.ADVISER].shuffle_in(game.reveal(), rest)


@action
def recruit_adviser(deed: Deed) -> Steps:
    game, empire = deed.game, deed.empire
    deed.take_action()
    deed.require(not empire.adviser, _("You have an adviser already."))
    prices = {
        each: {Resource.CULTURE: ADVISERS[each].price} for each in (*empire.adviser_hand, *game.advisers_on_display)
    }
    adviser = deed.buy(Topic.WHAT, _("Which?"), prices, lack=_("No adviser is in your hand or on display."))
    yield _("Recruit {card}", card=adviser)

    (empire.adviser_hand if adviser in empire.adviser_hand else game.advisers_on_display).remove(adviser)
    empire.adviser, empire.adviser_since = [adviser], game.round


@action
def promote_adviser(deed: Deed) -> Steps:
    adviser = deed.empire.adviser
    deed.require(0 < len(adviser) < HIGHEST_ADVISER_LEVEL, _("You have no adviser who can rise."))
    deed.take_action()
    price = {Resource.CULTURE: NUMBERS.adviser_level_prices[len(adviser) - 1]}
    deed.charge(less(price, perk(deed.game, deed.seat, Perk.CHEAP_ADVISER_LEVELS)))
    ability = deed.one_of(Topic.WHAT, _("Which ability?"), ADVISERS[adviser[0]].promotions[len(adviser) - 1])
    yield _("Promote {card} to level {level}, with {ability}", card=adviser[0], level=len(adviser) + 1, ability=ability)

    adviser.append(ability)
