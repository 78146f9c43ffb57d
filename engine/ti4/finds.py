"""Where the abilities come from that exploring brings: attachments, relics and legendary planets."""

from collections.abc import Iterable
from typing import ClassVar, Self

from data.ti4 import CardId, PlanetId
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, Trigger
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.ti4.abilities import Ability, abilities_of
from engine.ti4.rules.planets import PlanetValue
from engine.ti4.rules.purging import purge
from engine.ti4.rules.relics import GainRelic
from engine.ti4.sources import Costed
from engine.ti4.state import Game


class Attachment(Ability, abstract=True):
    """What a card does while it is attached. It holds for the planet, so its `player` is merely the speaker."""

    follows_holdings = True

    resources: ClassVar[int] = 0
    influence: ClassVar[int] = 0

    planet: PlanetId

    @classmethod
    def copies(cls, game: Game) -> list[Self]:
        attached = game.attachments.items()
        return [cls.shared(game.speaker, planet=on) for card, on in attached if card.partition("/")[0] == cls.card]

    @modifies
    def adjust(self, game: Game, value: PlanetValue) -> None:
        if value.planet == self.planet:
            self.improve(game, value)

    def improve(self, game: Game, value: PlanetValue) -> None:
        value.resources += self.resources
        value.influence += self.influence


class Find(Costed, abstract=True):
    """An exploration card that a player keeps for its ability."""

    follows_holdings = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat, player in game.players.items() if cls.card in player.finds]


class Relic(Costed, abstract=True):
    follows_holdings = True

    purges: ClassVar[bool] = False

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat, player in game.players.items() if cls.card in player.relics]

    def pay(self, game: Game) -> None:
        super().pay(game)
        if self.purges:
            purge(game, self.player, self.card)

    def once_lost(self, game: Game) -> Procedure | None:
        """Take back what the relic gave."""
        return None


class RelicGained(Relic, abstract=True):
    """What a relic does as it is drawn."""

    window: ClassVar[Trigger | tuple[Trigger, ...]] = After(GainRelic)
    precedes = True

    def applies(self, game: Game, gain: GainRelic) -> bool:
        return gain.relic == self.card

    def pay(self, game: Game) -> None:
        """The log has shown the card already."""


def relics_of(game: Game, player: Seat) -> list[CardId]:
    """With those that are attached to their planets."""
    own = game.planet_cards_of(player)
    attached = [card for card, planet in game.attachments.items() if card in game.box.relics and planet in own]
    return [*game.players[player].relics, *attached]


def legends_of(game: Game, player: Seat) -> list[CardId]:
    own = game.planet_cards_of(player)
    return [card.id for card in game.box.legends.values() if card.planet in own]


def purge_relic(game: Game, player: Seat, card: CardId) -> list[Procedure | None]:
    """What has to follow is returned."""
    purge(game, player, card)
    return [kind(player=player).once_lost(game) for kind in abilities_of(game.box, card) if issubclass(kind, Relic)]


class Legend(Costed, abstract=True):
    """A legendary planet's ability card. It goes with the planet, exhausted or not (53.2 of reference 2.0)."""

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        planet = game.planets.get(game.box.legends[cls.card].planet)
        return [planet.owner] if planet and planet.owner else ()
