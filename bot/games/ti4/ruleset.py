"""Twilight Imperium 4, as the host sees it."""

from collections.abc import Mapping, Sequence

from bot.games.ti4.cautions import cautions
from bot.games.ti4.ledger import ledger
from bot.games.ti4.odds.words import outlook
from bot.games.ti4.options import REROLLS, Options
from bot.games.ti4.shortcuts import shortcuts
from bot.games.ti4.situation import situation
from bot.host.ruleset import Shortcut
from bot.store.games import Player
from data.ti4 import BASE_BOX, CardId, Colour
from engine.core.command import Command
from engine.core.draft import Draft
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _, _n
from engine.ti4 import hindsight
from engine.ti4.computer import command_for
from engine.ti4.fixes.deeds import Fix
from engine.ti4.fixes.exposure import exposures
from engine.ti4.glossary import Names
from engine.ti4.preparation.building import Building
from engine.ti4.preparation.milty import MiltyDraft
from engine.ti4.preparation.saves import load_table, read_table
from engine.ti4.preparation.table import Preparation
from engine.ti4.rules.battle_report import BattleReport
from engine.ti4.rules.objectives import progress
from engine.ti4.state import Game, ShownCard
from render.picture import Picture
from render.ti4 import draw_galaxy, draw_sheets
from render.ti4.battle import draw_battle
from render.ti4.milty import draw_draft, draw_slices
from render.ti4.preview import draw_building, draw_preview
from render.ti4.score_chart import draw_score_chart

__all__ = ["Options", "TwilightImperium"]


class TwilightImperium:
    id = "ti4"
    seat_counts: Sequence[int] = tuple(sorted(BASE_BOX.layouts))
    factions: Sequence[Seat] = tuple(map(Seat, BASE_BOX.factions))
    colours: Mapping[str, str] = {
        Colour.BLUE: "🔵",
        Colour.YELLOW: "🟡",
        Colour.ORANGE: "🟠",
        Colour.PURPLE: "🟣",
        Colour.GREEN: "🟢",
        Colour.WHITE: "⚪",
    }

    def describe(self, options: str) -> Text:
        return Options.model_validate_json(options).describe()

    def preview(self, options: str, language: str) -> list[Picture]:
        chosen = Options.model_validate_json(options)
        if chosen.slices:
            return [draw_slices(chosen.slices, chosen.factions, language, chosen.edition)]

        return [draw_preview(chosen.galaxy, language, chosen.edition)] if chosen.galaxy else []

    def lobby_buttons(self, options: str) -> Mapping[str, Text]:
        reroll = REROLLS.get(Options.model_validate_json(options).method)
        return {"reroll": reroll} if reroll else {}

    def set_up(self, options: str, players: Sequence[Player], seed: str) -> tuple[Game, list[Player]]:
        return Options.model_validate_json(options).set_up(players, seed)

    def sequel(self, game: Game) -> Game | None:
        return game.sequel() if isinstance(game, Preparation) and not game.stack else None

    def seating(self, game: Game) -> Mapping[Seat, str]:
        if isinstance(game, Preparation):
            return game.colours

        return {seat: player.colour for seat, player in game.players.items()}

    def load(self, saved: bytes) -> Game:
        return load_table(saved)

    def read(self, saved: bytes) -> Game:
        return read_table(saved)

    def glossary(self, game: Game | None) -> Names:
        return Names(game)

    def moment(self, view: Game) -> Text:
        if isinstance(view, Preparation):
            return view.title

        if not view.round:
            return _("{phase}", phase=view.phase)

        return _("Round {round} · {phase}", round=view.round, phase=view.phase)

    def standing(self, view: Game, seat: Seat) -> Text:
        if isinstance(view, Preparation):
            return view.standing(seat)

        player = view.players[seat]
        return _("eliminated") if player.eliminated else _n("{count} point", "{count} points", player.points)

    def hand(self, view: Game, seat: Seat) -> list[Entry]:
        if isinstance(view, Preparation):
            return [Entry(_("> {line}", line=line), seat) for line in view.hand(seat)]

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

        if shown := [each for each in view.shown_cards if each.viewer == seat]:
            entries.append(Entry(_("Shown to you"), seat, heading=True))
            entries += [Entry(_seen(view, each), seat) for each in shown]

        return entries

    def pictures(self, view: Game, names: Mapping[Seat, str], language: str) -> list[Picture]:
        if isinstance(view, MiltyDraft):
            return [draw_draft(view, names, language)]

        if isinstance(view, Building):
            return [draw_building(view, names, language)]

        drawings = [draw_galaxy, draw_sheets, *([draw_score_chart] if view.winner else [])]
        return [draw(view, names, language) for draw in drawings]

    def exhibit(self, view: Game, names: Mapping[Seat, str], language: str, *, exhibit: str) -> Picture:
        return draw_battle(view, names, language, BattleReport.model_validate_json(exhibit))

    def outlook(self, view: Game) -> list[Text]:
        return outlook(view)

    def cautions(self, present: Game, draft: Draft[Game]) -> list[Text]:
        return list(cautions(present, draft))

    def situation(self, view: Game) -> list[Text]:
        return situation(view)

    def ledger(self, view: Game, seat: Seat) -> list[Text]:
        return ledger(view, seat)

    def shortcuts(self, view: Game, seat: Seat) -> list[Shortcut]:
        return shortcuts(view, seat)

    def offers(self, view: Game) -> dict[int, Seat]:
        return {offer.number: offer.partner for offer in view.offers}

    def fix(self, game: Game, deeds: str) -> None:
        Fix.model_validate_json(deeds).carry_out(game)

    def exposures(self, before: Game, after: Game, own: Seat | None) -> list[Text]:
        return list(exposures(before, after, own))

    def face_down(self, view: Game) -> object:
        return hindsight.face_down(view)

    def is_a_look(self, entry: Entry) -> bool:
        return hindsight.is_a_look(entry)

    def keep_seen_cards(self, earlier: Game, present: Game, undone: Sequence[Entry], restored: Sequence[Entry]) -> None:
        hindsight.keep_seen_cards(earlier, present, undone, restored)

    def computer_command(self, game: Game, seat: Seat) -> Command | None:
        return game.suggested(seat) if isinstance(game, Preparation) else command_for(game, seat)


def _seen(view: Game, shown: ShownCard) -> Text:
    name = _("**{card}** ({player}, round {round})", card=shown.card, player=shown.holder, round=shown.round)
    return _("> {card}: {effect}", card=name, effect=Names(view).effect(shown.card) or "")


def _held(view: Game, seat: Seat, card: CardId, copies: int) -> Text:
    name = _("**{card}**", card=card) if copies == 1 else _("**{card}** ×{copies}", card=card, copies=copies)
    if standing := progress(view, seat, card):
        name = _("{card} ({reached} of {needed})", card=name, reached=standing[0], needed=standing[1])

    return _("> {card}: {effect}", card=name, effect=Names(view).effect(card) or "")
