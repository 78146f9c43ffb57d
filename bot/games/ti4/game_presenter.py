"""A game of Twilight Imperium 4 that has begun, in words and pictures."""

from collections.abc import Mapping, Sequence

from bot.games.presenter import Concern, Illustration, Outlook, Presenter, Shortcut
from bot.games.ti4.aftermath import aftermath
from bot.games.ti4.cautions import cautions
from bot.games.ti4.concerns import concerns
from bot.games.ti4.illustration import illustration
from bot.games.ti4.ledger import ledger
from bot.games.ti4.odds.words import outlook
from bot.games.ti4.play_area import play_area
from bot.games.ti4.shortcuts import shortcuts
from bot.games.ti4.situation import situation
from data.ti4 import CardId, Pool, Terrain
from engine.core.decks import Deck
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _, _n
from engine.hexes import Position, axial
from engine.ti4.glossary import Names
from engine.ti4.rules.battle_report import BattleReport
from engine.ti4.rules.objectives import progress
from engine.ti4.rules.planets import readied_planets, value_of
from engine.ti4.state import Game, ShownCard
from render.picture import Picture
from render.ti4 import draw_galaxy, draw_sheets
from render.ti4.battle import draw_battle
from render.ti4.score_chart import draw_score_chart

ROWS = 6
"""From the northernmost system to the southernmost."""


def height_of(position: Position) -> float:
    q, r = axial(position)
    return min(max(0.5 + (r + q / 2) / ROWS, 0), 1)


class GamePresenter(Presenter[Game]):
    def moment(self, view: Game) -> Text:
        if not view.round:
            return _("{phase}", phase=view.phase)

        return _("Round {round} · {phase}", round=view.round, phase=view.phase)

    def standing(self, view: Game, seat: Seat) -> Text:
        player = view.players[seat]
        return _("eliminated") if player.eliminated else _n("{count} point", "{count} points", player.points)

    def holdings(self, view: Game, seat: Seat) -> Text:
        player = view.players[seat]
        if player.eliminated:
            return self.standing(view, seat)

        ready = [value_of(view, planet) for planet in readied_planets(view, seat)]
        return _(
            "{points} · tokens {tactic}/{fleet}/{strategy} · {goods}, {commodities} · ready: {resources}, {influence}",
            points=self.standing(view, seat),
            tactic=player.tokens[Pool.TACTIC],
            fleet=player.tokens[Pool.FLEET],
            strategy=player.tokens[Pool.STRATEGY],
            goods=_n("{count} trade good", "{count} trade goods", player.trade_goods),
            commodities=_n("{count} commodity", "{count} commodities", player.commodities),
            resources=_n("{count} resource", "{count} resources", sum(planet.resources for planet in ready)),
            influence=_n("{count} influence", "{count} influence", sum(planet.influence for planet in ready)),
        )

    def illustration(self, view: Game, seat: Seat, draft: Draft[Game] | None) -> Illustration[Game]:
        return illustration(view, draft)

    def concerns(self, view: Game, seat: Seat, log: Sequence[Entry]) -> list[Concern]:
        return concerns(view, seat, log)

    def aftermath(self, view: Game, seat: Seat, log: Sequence[Entry]) -> list[Text]:
        return list(aftermath(view, seat, log))

    def hand(self, view: Game, seat: Seat) -> list[Entry]:
        player = view.players[seat]
        piles = [
            (_("Secret objectives"), player.secrets),
            (_("Action cards"), player.action_cards),
            (_("Promissory notes"), player.notes),
            (_("Cards you are looking at"), player.looking_at),
        ]

        entries = []
        for heading, cards in piles:
            if cards:
                entries.append(Entry(heading, seat, heading=True))
                entries += [Entry(_held(view, seat, card, cards.count(card)), seat) for card in dict.fromkeys(cards)]

        for heading, lines in play_area(view, seat):
            entries += [Entry(heading, seat, heading=True), *(Entry(line, seat) for line in lines)]

        if shown := [each for each in view.shown_cards if each.viewer == seat]:
            entries.append(Entry(_("Shown to you"), seat, heading=True))
            entries += [Entry(_seen(view, each), seat) for each in shown]

        return entries

    def discard_piles(self, view: Game) -> list[tuple[Text, Deck]]:
        explorations = [
            (_("Exploration cards ({deck})", deck=terrain), view.decks[terrain.deck])
            for terrain in Terrain
            if terrain.deck in view.decks
        ]
        return [(_("Action cards"), view.action_deck), (_("Agendas"), view.agenda_deck), *explorations]

    def pictures(self, view: Game, names: Mapping[Seat, str], language: str) -> list[Picture]:
        drawings = [draw_galaxy, draw_sheets, *([draw_score_chart] if view.winner else [])]
        return [draw(view, names, language) for draw in drawings]

    def exhibit(self, view: Game, names: Mapping[Seat, str], language: str, *, exhibit: str) -> Picture:
        return draw_battle(view, names, language, BattleReport.model_validate_json(exhibit))

    def outlook(self, view: Game, seat: Seat) -> Outlook:
        return outlook(view, seat)

    def cautions(self, present: Game, draft: Draft[Game]) -> list[Text]:
        return list(cautions(present, draft))

    def situation(self, view: Game) -> list[Text]:
        return situation(view)

    def ledger(self, view: Game, seat: Seat) -> list[Text]:
        return ledger(view, seat)

    def shortcuts(self, view: Game, seat: Seat) -> list[Shortcut]:
        return shortcuts(view, seat)


def _seen(view: Game, shown: ShownCard) -> Text:
    name = _("**{card}** ({player}, round {round})", card=shown.card, player=shown.holder, round=shown.round)
    return _("> {card}: {effect}", card=name, effect=Names(view).effect(shown.card) or "")


def _held(view: Game, seat: Seat, card: CardId, copies: int) -> Text:
    name = _("**{card}**", card=card) if copies == 1 else _("**{card}** ×{copies}", card=card, copies=copies)
    if standing := progress(view, seat, card):
        name = _("{card} ({reached} of {needed})", card=name, reached=standing[0], needed=standing[1])

    return _("> {card}: {effect}", card=name, effect=Names(view).effect(card) or "")
