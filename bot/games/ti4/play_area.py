"""What lies beside a player's sheet, in words: leaders, captured units, and all that exploring brings."""

from collections import Counter

from bot.games.ti4.leader_sheet import captive_lines, foreign_token_lines, leader_lines
from data.ti4 import CardId
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.ti4.finds import legends_of
from engine.ti4.state import Game


def play_area(view: Game, seat: Seat) -> list[tuple[Text, list[Text]]]:
    """By heading. All of it is public."""
    sections = [
        (_("Leaders"), leader_lines(view, seat)),
        (_("From exploring"), find_lines(view, seat)),
        (_("Others' tokens in the fleet pool"), foreign_token_lines(view, seat)),
        (_("Captured units"), captive_lines(view, seat)),
    ]
    return [(heading, lines) for heading, lines in sections if lines]


def find_lines(view: Game, seat: Seat) -> list[Text]:
    sheet, planets = view.players[seat], view.planet_cards_of(seat)
    held = Counter([*sheet.relics, *legends_of(view, seat), *sheet.finds, *sorted(sheet.fragments)])
    held.update(card for card, planet in view.attachments.items() if planet in planets)

    lines = []
    for card, count in held.items():
        name = _("**{card}**", card=card)
        if count > 1:
            name = _("{count} × {thing}", count=count, thing=name)
        if card in view.attachments:
            name = _("{thing} ({details})", thing=name, details=view.attachments[card])
        if card in sheet.exhausted:
            name = _("{thing} ({details})", thing=name, details=_("exhausted"))

        printed = view.box.cards[CardId(card.partition("/")[0])]
        lines.append(_("> {card}: {effect}", card=name, effect=Text(printed.text)))

    stores = {planet: view.planets[planet].spoils for planet in planets if view.planets[planet].spoils}
    lines += [_("> {card}: {effect}", card=planet, effect={"commodity": count}) for planet, count in stores.items()]
    return lines
