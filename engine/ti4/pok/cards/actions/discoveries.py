"""Action cards that bring in relic fragments, technologies or other cards."""

from collections import Counter

from data.ti4 import CardId, Terrain
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next
from engine.core.question import Seat
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import abilities_of
from engine.ti4.archetypes.aiming import Aimed, best_first
from engine.ti4.rules.action_cards import ActionCardsDiscarded
from engine.ti4.rules.adjacency import adjacent, neighbors_of
from engine.ti4.rules.exploration import ExploreFrontier, frontiers, terrains_of, turn_up
from engine.ti4.rules.relics import gain_fragment, hand_over_fragments
from engine.ti4.rules.roles import patrolled
from engine.ti4.rules.technology import Research, technology_deck
from engine.ti4.state import Game

DUG_UP = 3


class ArchaeologicalExpedition(Aimed):
    prompt = _("Choose the exploration deck")

    def targets(self, game: Game) -> list[Terrain]:
        held = Counter(game.box.explorations[card].deck for card in game.players[self.player].fragments)
        terrains = [terrain for planet in game.planet_cards_of(self.player) for terrain in terrains_of(game, planet)]
        return best_first(terrains, held.__getitem__)

    def affect(self, game: Game, terrain: str) -> Next:
        cards = turn_up(game, Terrain(terrain), DUG_UP)
        fragments = [card for card in cards if game.box.explorations[card].fragment]
        if fragments:
            game.log(_("{player} turns up {cards}, and keeps the fragments.", player=self.player, cards=cards))
        elif cards:
            game.log(_("{player} turns up {cards}, and finds no fragment.", player=self.player, cards=cards))

        for card in fragments:
            gain_fragment(game, self.player, card)

        return None


class ExplorationProbe(Aimed):
    prompt = _("Choose the frontier token")

    def targets(self, game: Game) -> list[Position]:
        fleets = patrolled(game, self.player)
        near = fleets.union(*(adjacent(game, fleet, self.player) for fleet in fleets))
        return [system for system in frontiers(game) if system in near]

    def affect(self, game: Game, system: Position) -> Next:
        return ExploreFrontier(player=self.player, system=system)


class SeizeArtifact(Aimed):
    prompt = _("Choose the relic fragment you take")

    def targets(self, game: Game) -> list[str]:
        neighbors, own = neighbors_of(game, self.player), game.players[self.player].fragments
        loot = [f"{card}/{neighbor}" for neighbor in neighbors for card in game.players[neighbor].fragments]
        return best_first(loot, lambda target: own.count(CardId(target.partition("/")[0])))

    def affect(self, game: Game, target: str) -> Next:
        card, victim = target.split("/")
        hand_over_fragments(game, Seat(victim), self.player, CardId(card))
        return None


class DivertFunding(Aimed):
    """The new technology is named only once the card can no longer be cancelled."""

    prompt = _("Choose the technology you give back")

    def targets(self, game: Game) -> list[CardId]:
        owned = [game.box.technologies[card] for card in game.players[self.player].technologies]
        common = [card for card in owned if card.colour and not card.faction]
        return [card.id for card in sorted(common, key=lambda card: sum(card.prerequisites.values()))]

    def affect(self, game: Game, technology: CardId) -> Next:
        others = technology_deck(game, self.player)

        sheet = game.players[self.player]
        sheet.technologies.remove(technology)
        sheet.exhausted = [card for card in sheet.exhausted if card != technology]
        game.log(_("{player} gives back {card}.", player=self.player, card=technology))

        return Research(player=self.player, among=others)


class ReverseEngineer(Aimed):
    window = After(ActionCardsDiscarded)
    advice = Advice.PLAY
    ambush = True
    prompt = _("Choose the action card you take")

    def targets(self, game: Game) -> list[CardId]:
        discarded = game.within(ActionCardsDiscarded)
        return [
            card
            for card in discarded.cards
            if discarded.player != self.player
            and card in game.action_deck.discards
            and any(ACTION in kind.triggers() for kind in abilities_of(game.box, card))
        ]

    def affect(self, game: Game, card: CardId) -> Next:
        game.within(ActionCardsDiscarded).cards.remove(card)
        game.action_deck.discards.remove(card)
        game.players[self.player].action_cards.append(card)
        game.hand_grows(self.player)

        game.log(_("{player} gains {card}.", player=self.player, card=card), cards=[card])
        return None
