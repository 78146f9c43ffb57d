"""Construction: space docks and PDS (rule 39)."""

from data.ti4 import CardId, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import settle
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.ti4.rules.command_tokens import PlaceToken
from engine.ti4.rules.placement import Place, PlaceOnPlanet, recallable, sites
from engine.ti4.rules.strategic_action import Follow, FollowTerms, Primary, Secondary
from engine.ti4.rules.units import in_reinforcements
from engine.ti4.state import Game
from engine.ti4.topics import Topic

CONSTRUCTION = CardId("construction")


def projects(game: Game, player: Seat, *, with_token: bool) -> list[tuple[UnitKind, PlanetId]]:
    """A follower's token lands first, so that no piece can be taken out of that system to be placed again (39.4)."""

    def with_a_piece(kind: UnitKind) -> list[PlanetId]:
        planets = sites(game, player, kind)
        if not with_token or in_reinforcements(game, player, kind):
            return planets

        systems = {unit.system for unit in recallable(game, player, kind)}
        return [planet for planet in planets if systems - {game.planets[planet].system}]

    return [(kind, planet) for kind in (UnitKind.SPACE_DOCK, UnitKind.PDS) for planet in with_a_piece(kind)]


def which_structure(game: Game, player: Seat, *, with_token: bool) -> Choose[tuple[UnitKind, PlanetId]]:
    options = [Option("/".join(project), project) for project in projects(game, player, with_token=with_token)]
    return Choose(
        seat=player,
        topic=Topic.BUILD,
        prompt=_("Place a space dock or a PDS, with your token") if with_token else _("Place a space dock or a PDS"),
        rule=Rule.CONSTRUCTION,
        options=options,
        decline=None if with_token else _("Place nothing"),
        suggestion={options[0].id: 1} if options else None,
    )


class ConstructionPrimary(Primary):
    card = CONSTRUCTION

    @step
    def first_structure(self, game: Game) -> Next:
        site = self.pick_or_decline(which_structure(game, self.player, with_token=False))
        return Place.on(game, self.player, *site) if site else None

    @step
    def second_structure(self, game: Game) -> Next:
        return PlaceOnPlanet(player=self.player, kind=UnitKind.PDS, optional=True)


class ConstructionSecondary(Secondary):
    """The token that paid for following goes into the structure's system."""

    card = CONSTRUCTION

    def is_possible(self, game: Game) -> bool:
        return bool(projects(game, self.player, with_token=True))

    @step
    def structure(self, game: Game) -> Next:
        site = self.pick_or_decline(which_structure(game, self.player, with_token=True))
        if site is None:
            return None

        structure = Place.on(game, self.player, *site)
        places_token = settle(game, FollowTerms(self.player, self.card, self.tokens)).places_token
        follow = game.find(Follow)
        owner = (follow and follow.token_of) or self.player
        return [PlaceToken(player=owner, system=structure.system) if places_token else None, structure]
