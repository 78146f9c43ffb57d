"""Technologies (71). The first to research one gets its bonus."""

from data.cards import CardId
from data.okima.catalogue import TECHNOLOGIES
from data.okima.components import Price, Technology
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Perk, Resource
from engine.core.question import Seat
from engine.core.text import _
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed, less
from engine.okima.rules.effects import award_bonuses, take_effect
from engine.okima.rules.perks import perk
from engine.okima.state.table import Okima
from engine.okima.topics import Topic


def is_known(game: Okima, technology: Technology) -> bool:
    return any(technology.id in empire.technologies for empire in game.empires.values())


def available(game: Okima, seat: Seat) -> list[Technology]:
    owned = {None, *game.empires[seat].technologies}
    return [each for each in TECHNOLOGIES.values() if each.id not in owned and each.after in owned]


def research_prices(game: Okima, seat: Seat) -> dict[CardId, Price]:
    known = {technology for empire in game.empires.values() for technology in empire.technologies}
    cheap = perk(game, seat, Perk.CHEAP_TECHNOLOGIES)
    return {
        each.id: less({Resource.RESEARCH: each.price}, cheap + NUMBERS.known_technology_discount * (each.id in known))
        for each in available(game, seat)
    }


@action
def research_technology(deed: Deed) -> Steps:
    game = deed.game
    technology = TECHNOLOGIES[deed.buy(Topic.WHAT, _("Which technology?"), research_prices(game, deed.seat))]
    yield _("Research {technology}", technology=technology.id)

    is_first = not is_known(game, technology)
    deed.empire.technologies.append(technology.id)
    if is_first:
        take_effect(game, deed.seat, technology.id, deed.empire.home)
        award_bonuses(game, deed.seat, technology.id)
