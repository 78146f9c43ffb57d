"""Which technology a computer player wants next."""

from collections import Counter
from typing import Any

from data.ti4 import CardId, TechColour
from engine.core.question import Answer, Question
from engine.ti4.computer.outlook import Outlook
from engine.ti4.rules.payment import Currency
from engine.ti4.rules.technology import Research, colours_owned

FAVOURITES = {
    "gravity_drive": 3,
    "hyper_metabolism": 2.5,
    "carrier_ii": 2,
    "dreadnought_ii": 2,
    "sarween_tools": 1.5,
    "neural_motivator": 1,
    "antimass_deflectors": 1,
}


def _colours_lacking(outlook: Outlook) -> Counter[TechColour]:
    """What stands between the player and the faction technology that they like best."""
    wanted = [
        card for card in outlook.view.box.factions[outlook.seat].technologies if card not in outlook.sheet.technologies
    ]
    if not wanted:
        return Counter()

    ambition = outlook.view.box.technologies[max(wanted, key=outlook.taste)]
    return Counter(ambition.prerequisites) - colours_owned(outlook.view, outlook.seat)


def worth_of_technology(outlook: Outlook, technology: CardId) -> float:
    """The deeper in the tree the better, and a faction's own are better still."""
    card = outlook.view.box.technologies[technology]
    merit = FAVOURITES.get(technology, 0) + 0.7 * sum(card.prerequisites.values()) + 2.5 * bool(card.faction)
    if card.colour in _colours_lacking(outlook):
        merit += 2

    return merit + 3 * outlook.taste(technology) + outlook.goals.gain_from_researching(technology)


def research(outlook: Outlook, question: Question[Any]) -> Answer:
    if question.decline and outlook.view.within(Research).price > outlook.spendable(Currency.RESOURCES):
        return {}

    return {max(question.options, key=lambda option: worth_of_technology(outlook, option.value)).id: 1}
