"""Twilight Imperium 3 in words and pictures."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType

from bot.games.luck import luck_of
from bot.games.presenter import Concern, Illustration, Presenter, named_in
from data.ti3 import CardId
from engine.core.decks import Deck
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, Value, _
from engine.hexes import Position
from engine.ti3 import summaries
from engine.ti3.base.options.built_galaxy import tile_name
from engine.ti3.glossary import Names
from engine.ti3.rules.battle import Battle
from engine.ti3.rules.geography import bordering
from engine.ti3.rules.units import count_kinds
from engine.ti3.rules.voting import Vote, votes_of
from engine.ti3.state import Game
from engine.ti3.topics import Topic
from render.picture import Picture
from render.ti3.galaxy import draw_excerpt, draw_galaxy, map_galaxy
from render.ti3.sheets import draw_sheets
from render.ti3.survey import Survey, active_systems

TURN_HEADING = "{player}'s turn"
FOR_EVERYONE = {"{news}, and has {total}.", "{player} is eliminated.", "The council decides on {card}: {choice}."}


def board_facts(view: Game) -> object:
    """All that a picture of the board shows."""
    return Survey(view, {}, "en").systems()


def _draw_board(view: Game, names: Mapping[Seat, str], language: str) -> Picture:
    return map_galaxy(view, names, language).picture


class TI3Presenter(Presenter[Game]):
    picture_titles = MappingProxyType({"galaxy.png": _("Galaxy"), "sheets.png": _("Sheets")})

    def moment(self, view: Game) -> Text:
        return summaries.moment(view)

    def standing(self, view: Game, seat: Seat) -> Text:
        return summaries.standing(view, seat)

    def holdings(self, view: Game, seat: Seat) -> Text:
        return summaries.holdings(view, seat)

    def hand(self, view: Game, seat: Seat) -> list[Entry]:
        player = view.players[seat]
        probed = [(planet, counter) for planet, counter in player.probed.items() if planet in view.unexplored]
        piles = [
            (_("Secret objective"), _held(view, player.secrets)),
            (_("Action cards"), _held(view, player.action_cards)),
            (_("Political cards"), _held(view, player.political_cards)),
            (_("Cards you are looking at"), _held(view, player.looking_at)),
            (_("Tiles"), [_("> {line}", line=tile_name(tile)) for tile in player.tiles]),
            (
                _("Domain counters"),
                [_quoted(view, card, _("**{card}** on {planet}", card=card, planet=planet)) for planet, card in probed],
            ),
        ]
        return [
            entry
            for heading, lines in piles
            if lines
            for entry in (Entry(heading, seat, heading=True), *(Entry(line, seat) for line in lines))
        ]

    def situation(self, view: Game) -> list[Text]:
        if vote := view.find(Vote):
            lines = [
                _("{choice}: {votes}", choice=choice, votes={"vote": votes}) for choice, votes in vote.totals().items()
            ]
            powers = [_("{thing} ({details})", thing=seat, details=votes_of(view, seat)) for seat in view.seats]
            return [
                _quoted(view, vote.card, _("**{card}**", card=vote.card)),
                *lines,
                _("Votes: {powers}", powers=powers),
            ]

        if battle := view.find(Battle):
            sides = {side: count_kinds(battle.forces_of(view, side)) for side in battle.sides}
            return [_("{player}: {units}", player=side, units=units or _("nothing")) for side, units in sides.items()]

        return []

    def ledger(self, view: Game, seat: Seat) -> list[Text]:
        return summaries.agreements(view, seat)

    def concerns(self, view: Game, seat: Seat, log: Sequence[Entry]) -> list[Concern]:
        """What others do to a player, or where they have something, matters most."""
        planets = view.planets_of(seat)
        systems = {*(unit.system for unit in view.units_of(seat)), *(view.planets[each].system for each in planets)}
        own, others = {seat, *planets, *systems}, set(view.players) - {seat}

        def concern(entry: Entry) -> Concern:
            named = set(named_in(entry.text))
            if entry.audience or entry.text.message in FOR_EVERYONE or (named & own and named & others):
                return Concern.GREAT

            return Concern.SOME if named & own and not entry.heading else Concern.NONE

        return list(map(concern, log))

    def discard_piles(self, view: Game) -> list[tuple[Text, Deck]]:
        return [(_("Action cards"), view.action_deck), (_("Political cards"), view.political_deck)]

    def whose_turn(self, heading: Entry) -> Seat | None:
        return super().whose_turn(heading) if heading.text.message == TURN_HEADING else None

    def luck(self, log: Sequence[Entry], seat: Seat) -> list[Text]:
        return [luck_of(log, seat)]

    def illustration(self, view: Game, seat: Seat, draft: Draft[Game] | None) -> Illustration[Game]:
        shown = draft.view if draft else view
        if places := _places_in_question(shown, draft):
            survey = Survey(shown, {}, "en")
            return Illustration([survey.system(place) for place in places], partial(draw_excerpt, places=places))

        return Illustration(board_facts(shown), _draw_board)

    def pictures(self, view: Game, names: Mapping[Seat, str], language: str) -> list[Picture]:
        return [draw_galaxy(view, names, language), draw_sheets(view, names, language)]


def _places_in_question(view: Game, draft: Draft[Game] | None) -> list[Position]:
    """The activated systems, their neighbours and wherever ships can come from. A finished draft has left them."""
    steps = draft.steps if draft else []
    chosen = [
        part
        for question, answer in steps
        if question.topic in (Topic.ACTIVATE, Topic.TRANSFER)
        for option in answer
        for part in option.split("/")
    ]
    centres = [*map(Position, chosen)] or active_systems(view)

    asked = [*(question for question, _answer in steps), *filter(None, [draft.question if draft else None])]
    origins = [Position(option.parts[1]) for each in asked if each.topic == Topic.MOVE for option in each.options]
    around = [place for centre in centres for place in bordering(view, centre)]
    return [place for place in dict.fromkeys([*centres, *around, *origins]) if place in view.systems]


def _held(view: Game, cards: Sequence[CardId]) -> list[Text]:
    return [
        _quoted(
            view,
            card,
            _("**{card}**", card=card) if copies == 1 else _("**{card}** ×{copies}", card=card, copies=copies),
        )
        for card, copies in Counter(cards).items()
    ]


def _quoted(view: Game, card: CardId, name: Value) -> Text:
    return _("> {card}: {effect}", card=name, effect=Names(view).effect(card) or "")
