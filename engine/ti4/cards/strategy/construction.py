"""Construction: space docks and PDS (rule 39)."""

from data.ti4 import CardId, PlanetId, Rule, UnitKind
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.ti4.rules.command_tokens import PlaceToken
from engine.ti4.rules.placement import Place, PlaceOnPlanet, sites
from engine.ti4.rules.strategic_action import Primary, Secondary
from engine.ti4.state import Game

CONSTRUCTION = CardId("construction")


def which_structure(game: Game, player: Seat, *, optional: bool) -> Choose[tuple[UnitKind, PlanetId]]:
    options = [
        Option(f"{kind}/{planet}", (kind, planet))
        for kind in (UnitKind.SPACE_DOCK, UnitKind.PDS)
        for planet in sites(game, player, kind)
    ]
    return Choose(
        seat=player,
        topic="build",
        prompt=_("Place a space dock or a PDS") if optional else _("Place a space dock or a PDS, with your token"),
        rule=Rule.CONSTRUCTION,
        options=options,
        decline=_("Place nothing") if optional else None,
        suggestion={options[0].id: 1} if options else None,
    )


class ConstructionPrimary(Primary):
    card = CONSTRUCTION

    @step
    def first_structure(self, game: Game) -> Next:
        site = self.pick_or_decline(which_structure(game, self.player, optional=True))
        return Place.on(game, self.player, *site) if site else None

    @step
    def second_structure(self, game: Game) -> Next:
        return PlaceOnPlanet(player=self.player, kind=UnitKind.PDS, optional=True)


class ConstructionSecondary(Secondary):
    """The token that paid for following goes into the structure's system."""

    card = CONSTRUCTION

    def is_possible(self, game: Game) -> bool:
        return any(sites(game, self.player, kind) for kind in (UnitKind.SPACE_DOCK, UnitKind.PDS))

    @step
    def structure(self, game: Game) -> Next:
        site = self.pick_or_decline(which_structure(game, self.player, optional=False))
        if site is None:
            return None

        structure = Place.on(game, self.player, *site)
        return [PlaceToken(player=self.player, system=structure.system), structure]
