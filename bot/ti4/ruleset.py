"""Twilight Imperium 4, as the host sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.store.games import Player
from data.ti4 import FACTIONS, LAYOUTS, CardId, Colour
from engine.core.command import Command
from engine.core.dice import number
from engine.core.procedure import Record
from engine.core.question import Seat
from engine.core.table import Entry
from engine.core.text import Text, _, _n
from engine.ti4.computer import command_for
from engine.ti4.glossary import Names
from engine.ti4.rules.objectives import progress
from engine.ti4.setup import GOALS, Setup, new_game
from engine.ti4.state import Game
from render.picture import Picture
from render.ti4 import draw_galaxy, draw_sheets


class Options(Record):
    """What the host of a game chooses when opening it."""

    goal: int = GOALS[0]
    revised_diplomacy: bool = False


class TwilightImperium:
    id = "ti4"
    seat_counts: Sequence[int] = tuple(sorted(LAYOUTS))
    factions: Sequence[Seat] = tuple(map(Seat, FACTIONS))
    colours: Mapping[str, str] = {
        Colour.BLUE: "🔵",
        Colour.YELLOW: "🟡",
        Colour.ORANGE: "🟠",
        Colour.PURPLE: "🟣",
        Colour.GREEN: "🟢",
        Colour.WHITE: "⚪",
    }

    def describe(self, options: str) -> Text:
        chosen = Options.model_validate_json(options)
        if chosen.revised_diplomacy:
            return _("Twilight Imperium 4, to {goal} points, with the revised Diplomacy", goal=chosen.goal)

        return _("Twilight Imperium 4, to {goal} points", goal=chosen.goal)

    def set_up(self, options: str, players: Sequence[Player], seed: str) -> tuple[Game, list[Player]]:
        chosen = Options.model_validate_json(options)
        lots = Random(number(seed, "seating"))
        factions = [faction for faction in self.factions if all(player.seat != faction for player in players)]
        colours = [colour for colour in Colour if all(player.colour != colour for player in players)]
        lots.shuffle(factions)

        seated = {
            player.seat or factions.pop(): replace(player, colour=player.colour or colours.pop(0))
            for player in lots.sample(players, len(players))
        }
        setup = Setup.model_validate(
            {"colours": {seat: player.colour for seat, player in seated.items()}, **chosen.model_dump()}
        )
        return new_game(setup, seed), [replace(player, seat=seat) for seat, player in seated.items()]

    def load(self, saved: bytes) -> Game:
        return Game.load(saved)

    def glossary(self, game: Game | None) -> Names:
        return Names(game)

    def moment(self, view: Game) -> Text:
        if not view.round:
            return _("{phase}", phase=view.phase)

        return _("Round {round} · {phase}", round=view.round, phase=view.phase)

    def standing(self, view: Game, seat: Seat) -> Text:
        player = view.players[seat]
        return _("eliminated") if player.eliminated else _n("{count} point", "{count} points", player.points)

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

        return entries

    def pictures(self, view: Game, names: Mapping[Seat, str], language: str) -> list[Picture]:
        return [draw_galaxy(view, names, language), draw_sheets(view, names, language)]

    def computer_command(self, game: Game, seat: Seat) -> Command | None:
        return command_for(game, seat)


def _held(view: Game, seat: Seat, card: CardId, copies: int) -> Text:
    name = _("**{card}**", card=card) if copies == 1 else _("**{card}** ×{copies}", card=card, copies=copies)
    if standing := progress(view, seat, card):
        name = _("{card} ({reached} of {needed})", card=name, reached=standing[0], needed=standing[1])

    return _("> {card}: {effect}", card=name, effect=Names(view).effect(card) or "")
