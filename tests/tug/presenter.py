"""How the game is shown. There is no board, so the only pictures are those of each seat."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType

from bot.games.presenter import Illustration, Presenter
from data.cards import CardId
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, Wording, _
from render.colours import BACKGROUND, CHIP, INTERFACE
from render.layout import Block, column, padded, row
from render.palette import Palette
from render.picture import Picture, alt_text
from render.plates import on_plate
from render.press import png_of
from render.text import Style, bold, text
from tests.tug.glossary import Names
from tests.tug.state import Tug


class TugPresenter(Presenter[Tug]):
    picture_titles = MappingProxyType({"hands.png": _("Hands")})

    def moment(self, view: Tug) -> Text:
        return _("Round {round}", round=view.round)

    def standing(self, view: Tug, seat: Seat) -> Text:
        return _("Lead: {paces}", paces=view.lead_of(seat))

    def hand(self, view: Tug, seat: Seat) -> list[Entry]:
        return [Entry(_holding(view, mate), seat, cards=tuple(view.hands[mate])) for mate in view.team_of(seat)]

    def illustration(self, view: Tug, seat: Seat, draft: Draft[Tug] | None) -> Illustration[Tug]:
        return Illustration((draft.view if draft else view).hands, partial(_draw_hands, seat=seat))

    def pictured_seats(self, view: Tug) -> list[Seat]:
        return [waiting.seat for waiting in view.awaited]

    def own_pictures(self, view: Tug, names: Mapping[Seat, str], language: str, *, seat: Seat) -> list[Picture]:
        return [_draw_hands(view, names, language, seat)]


def _draw_hands(view: Tug, names: Mapping[Seat, str], language: str, seat: Seat) -> Picture:
    say, team = Wording(Names(), language), view.team_of(seat)
    hands = column([_fan(say, mate, view.hands[mate]) for mate in team], gap=16)
    sheet = on_plate(padded(hands, 24, 24), BACKGROUND, radius=0)

    alt = alt_text([say(_holding(view, mate)) for mate in team])
    return Picture("hands.png", png_of(sheet, Palette(INTERFACE)), alt)


def _holding(view: Tug, seat: Seat) -> Text:
    return _("{player} holds {cards}.", player=seat, cards=view.hands[seat] or _("nothing"))


def _fan(say: Wording, seat: Seat, hand: list[CardId]) -> Block:
    cards = [on_plate(padded(text(say(card), Style(28)), 16, 48), CHIP) for card in hand]
    return row([text(say(seat), bold(32)), *cards], gap=12)
