"""The end phase (104-117), which needs nobody."""

from data.okima.catalogue import COLONY_EVENTS, CRISES, GOVERNMENTS, INVESTORS
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Keyword
from engine.core.procedure import Procedure, step
from engine.core.text import _
from engine.hexes import CENTRE
from engine.okima.descriptions import demand_in_words
from engine.okima.editions import NO_CRISIS
from engine.okima.rules.black_market import restock
from engine.okima.rules.effects import award_bonuses, spawn, take_effect
from engine.okima.rules.galaxy import controller
from engine.okima.rules.losses import lose_the_stranded
from engine.okima.rules.perks import is_built_as
from engine.okima.rules.scoring import points
from engine.okima.rules.space_battles import change_hands
from engine.okima.rules.tallies import meets
from engine.okima.rules.victory import check_victory, end_by_time
from engine.okima.rules.war import grow_weary
from engine.okima.state.empire import Empire
from engine.okima.state.table import Okima
from engine.okima.state.units import NEUTRAL, Service


class EndPhase(Procedure):
    @step
    def victory(self, game: Okima) -> None:
        for seat in game.seats:
            empire = game.empires[seat]
            if not game.colonies_of(seat) and not any(is_built_as(ship, Keyword.SETTLERS) for ship in empire.civil):
                _put_out(game, empire)

        check_victory(game)

    @step
    def investors(self, game: Okima) -> None:
        """Each request and each milestone is awarded once, to all who meet it in the first round that anyone does."""
        for investor in INVESTORS.values():
            if investor.id not in game.requests_met:
                for seat in [seat for seat in game.seats if meets(game, seat, investor.request)]:
                    game.requests_met.append(investor.id)
                    game.log(_("{player} meets the request of {investor}.", player=seat, investor=investor.id))
                    award_bonuses(game, seat, investor.id, waits=True)

            if all(investor.id not in empire.milestones for empire in game.empires.values()):
                for seat in [seat for seat in game.seats if meets(game, seat, investor.milestone)]:
                    game.empires[seat].milestones.append(investor.id)
                    game.log(_("{player} scores the milestone of {investor}.", player=seat, investor=investor.id))

    @step
    def government_goals(self, game: Okima) -> None:
        for seat in game.seats:
            empire = game.empires[seat]
            for goal in GOVERNMENTS[empire.government].goals if empire.government else ():
                if (key := f"{goal.tally}/{goal.count}") not in empire.goals and meets(game, seat, goal):
                    empire.goals.append(key)
                    game.log(_("{player} reaches a government goal. {goal}.", player=seat, goal=demand_in_words(goal)))

    @step
    def crisis(self, game: Okima) -> None:
        """One in a game, by die (113)."""
        seats = game.seats
        is_crowded = len(game.colonies) >= NUMBERS.crisis_colonies * len(seats)
        is_due = is_crowded or any(points(game, seat) >= NUMBERS.crisis_points for seat in seats)
        if game.crisis or NO_CRISIS.of(game.edition) or not is_due:
            return

        face = game.roll("crisis")
        crisis = next(crisis for crisis in CRISES.values() if face in crisis.faces)
        game.crisis = crisis.id
        game.note(crisis.id)
        game.log(
            _("A crisis breaks out. The die shows {face}: {crisis}.", face=face, crisis=crisis.id), cards=[crisis.id]
        )
        for seat in seats:
            empire = game.empires[seat]
            empire.crisis = crisis.id if crisis.cure else None
            if colonies := [colony for colony in game.colonies_of(seat) if colony.at != empire.home]:
                spawn(game, crisis.spawn, max(colonies, key=lambda colony: (colony.level, -colony.since)).at)

    @step
    def war(self, game: Okima) -> None:
        grow_weary(game)

    @step
    def black_market(self, game: Okima) -> None:
        restock(game)

    @step
    def galactic_core(self, game: Okima) -> None:
        holder = controller(game, CENTRE)
        if holder and holder != NEUTRAL:
            game.empires[holder].core_points += NUMBERS.core_points
            game.log(_("{player} scores for holding the galactic core.", player=holder))

    @step
    def planetary_events(self, game: Okima) -> None:
        for colony in game.colonies.values():
            sequel = colony.event and COLONY_EVENTS[colony.event].sequel
            if sequel and colony.level >= NUMBERS.developed_level:
                colony.event = sequel
                game.log(
                    _("The colony in {system} has an event: {card}.", system=colony.at, card=sequel), cards=[sequel]
                )
                take_effect(game, colony.owner, sequel, colony.at)

    @step
    def next_round(self, game: Okima) -> None:
        for empire in game.empires.values():
            _rest(game, empire)

        for ship in game.neutrals:
            ship.condition = None

        lose_the_stranded(game)
        game.bribes = []
        game.grounds = [ground for ground in game.grounds if ground.until > game.round]
        game.truces = [truce for truce in game.truces if truce.until > game.round]
        game.first_player = game.seats[game.seats[0] == game.first_player]
        if game.round == NUMBERS.last_round:
            end_by_time(game)


def _rest(game: Okima, empire: Empire) -> None:
    """Damage heals, and what was for this round only ends."""
    empire.passing, empire.spent, empire.actions = [], [], {}
    for unit in empire.units:
        unit.condition, unit.slowed, unit.knacks, unit.deeds = None, 0, (), ()
        if unit.service is Service.LENT:
            game.remove(unit)
        elif unit.service is Service.HIRED:
            unit.service = Service.REGULAR
            change_hands(game, unit, NEUTRAL)

    fleets = {ship.at for ship in empire.warships}
    empire.blockading = [at for at in empire.blockading if at in fleets]
    empire.fleet_plans = {at: plan for at, plan in empire.fleet_plans.items() if at in fleets}
    empire.peeks = [peek for peek in empire.peeks if peek.at in game.unexplored]


def _put_out(game: Okima, empire: Empire) -> None:
    """With no colony and no colony ship, a player is out. Their wars end as they stand."""
    seat = empire.seat
    for unit in empire.units:
        game.remove(unit)

    empire.is_out, empire.networks, empire.watches, empire.grants = True, {}, {}, []
    game.treaties = [treaty for treaty in game.treaties if seat not in treaty.parties]
    for war in game.wars:
        if camp := war.camp_of(seat):
            camp.seats.remove(seat)

    game.wars = [war for war in game.wars if war.attackers.seats and war.defenders.seats]
    game.log(_("{player} is out of the game.", player=seat))
