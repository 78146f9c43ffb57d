"""The game from the first secret objectives through its rounds (rule 71, and step 12 of the set-up)."""

from pydantic import Field

from data.ti4 import CardId, Phase, PlanetId, Rule, TechnologyChoice
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Seat, named
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.ti4.rules.action_phase import ActionPhase
from engine.ti4.rules.agenda_phase import AgendaPhase
from engine.ti4.rules.deployment import ask_deployment, deploy
from engine.ti4.rules.homes import ChooseHome
from engine.ti4.rules.objectives import DrawSecrets, ReturnSecret, reveal_objective
from engine.ti4.rules.status_phase import StatusPhase
from engine.ti4.rules.strategy_phase import StrategyPhase
from engine.ti4.rules.technology import GainTechnology, technology_deck
from engine.ti4.rules.units import still_there
from engine.ti4.state import Game, UnitId
from engine.ti4.timing import Event
from engine.ti4.topics import Topic


def which_technologies(game: Game, player: Seat, choice: TechnologyChoice) -> Choose[CardId]:
    deck = technology_deck(game, player)
    if choice.among:
        cards = list(choice.among)
    elif choice.from_others:
        owned = {card for other in game.others(player) for card in game.players[other].technologies}
        cards = [card for card in deck if card in owned and not game.box.technologies[card].faction]
    else:
        cards = [card for card in deck if not game.box.technologies[card].prerequisites]

    count = min(choice.count, len(cards))
    return Choose(
        seat=player,
        topic=Topic.RESEARCH,
        prompt=_("Choose the {count} technologies you start with", count=count)
        if count > 1
        else _("Choose the technology you start with"),
        rule=Rule.SETUP,
        options=named(cards),
        least=count,
        most=count,
    )


class OpeningChoices(ReturnSecret):
    """The starting technology and the places of the starting units go with the secret objective, to save a wait."""

    technologies: Public[list[CardId]] = Field(default_factory=list)
    to_deploy: list[UnitId] = Field(default_factory=list)
    places: dict[UnitId, PlanetId] = Field(default_factory=dict)

    @step
    def choose(self, game: Game) -> Next:
        choice = game.box.factions[self.player].technology_choice
        if choice and not choice.from_others:
            self.technologies = list(self.ask(which_technologies(game, self.player, choice)))

        super().choose(game)
        self.places = ask_deployment(self, game, still_there(game, self.to_deploy))
        return None

    @step
    def deploy_units(self, game: Game) -> Next:
        deploy(game, self.player, self.places)
        return None

    @step
    def gain_technology(self, game: Game) -> Next:
        return [GainTechnology(player=self.player, technology=card) for card in self.technologies]


class CopyTechnologies(Procedure):
    """Starting technologies that are chosen from those of the others, once these have theirs."""

    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        choice = game.box.factions[self.player].technology_choice
        if not choice or not choice.from_others:
            return None

        chosen = self.ask(which_technologies(game, self.player, choice))
        return [GainTechnology(player=self.player, technology=card) for card in chosen]


class Opening(Event):
    @step
    def choose_homes(self, game: Game) -> Next:
        return [ChooseHome(player=seat) for seat in game.seats if game.box.factions[seat].other_home_tiles]

    @step
    def deal_secrets(self, game: Game) -> Next:
        game.log(_("{player} is the speaker.", player=game.speaker))
        seats = game.clockwise_from(game.speaker)
        choosing = Together(
            branches={
                seat: OpeningChoices(player=seat, to_deploy=[unit.id for unit in game.units_of(seat) if unit.planet])
                for seat in seats
            },
            occasion=_("Choosing a secret objective"),
        )
        return [*(DrawSecrets(player=seat, count=2) for seat in seats), choosing]

    @step
    def copy_technologies(self, game: Game) -> Next:
        return [CopyTechnologies(player=seat) for seat in game.seats if game.box.factions[seat].technology_choice]

    @step
    def reveal_objectives(self, game: Game) -> Next:
        game.reveal()
        for _objective in range(2):
            reveal_objective(game, game.unrevealed_objectives.pop(0))
        return None

    def occasion(self, timing: Timing) -> Text:
        return _("The game is being set up")


class GameRounds(Procedure):
    @step
    def strategy_phase(self, game: Game) -> Next:
        game.begin(f"round {game.round + 1} strategy")
        game.round += 1
        game.past_scores.append({seat: player.points for seat, player in game.players.items()})
        game.phase = Phase.STRATEGY
        game.offers, game.private_offers = [], []
        game.log(_("Round {round}: strategy phase", round=game.round), heading=True)
        return StrategyPhase()

    @step
    def action_phase(self, game: Game) -> Next:
        game.phase = Phase.ACTION
        return ActionPhase()

    @step
    def status_phase(self, game: Game) -> Next:
        game.begin(f"round {game.round} status")
        game.phase = Phase.STATUS
        game.log(_("Round {round}: status phase", round=game.round), heading=True)
        return StatusPhase()

    @step
    def agenda_phase(self, game: Game) -> Next:
        self.go_to(self.strategy_phase)
        if game.custodians_taken_by is None:
            return RoundEnd()

        game.begin(f"round {game.round} agenda")
        game.phase = Phase.AGENDA
        game.log(_("Round {round}: agenda phase", round=game.round), heading=True)
        return [AgendaPhase(), RoundEnd()]


class RoundEnd(Event):
    """Marks the end of a game round."""

    def occasion(self, timing: Timing) -> Text:
        return _("The game round ends")
