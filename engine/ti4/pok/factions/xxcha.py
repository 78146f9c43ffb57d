"""The leaders and the mech of the Xxcha Kingdom."""

from pydantic import Field

from data.ti4 import CardId, PlanetId, Rule, UnitKind
from engine.core.abilities.ability import MayUse
from engine.core.abilities.queries import modifies
from engine.core.abilities.table import Effect
from engine.core.abilities.triggers import ACTION
from engine.core.procedure import Next, Record, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _
from engine.core.visibility import Public
from engine.ti4.abilities import abilities_of
from engine.ti4.archetypes.aiming import best_first, standing_on
from engine.ti4.base.cards.technologies.upgrades import DeepSpaceCannon
from engine.ti4.deals import Ballot
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.adjacency import adjacent
from engine.ti4.rules.agenda_cards import LawAbility, outcomes
from engine.ti4.rules.agenda_phase import AgendaPhase, Debate, FurtherVotes, MayVote
from engine.ti4.rules.decks import draw
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.limits import KeepLimits
from engine.ti4.rules.planets import exhausted_planets, ready, value_of, worth
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.sights import tell_of_agendas
from engine.ti4.rules.units import lose
from engine.ti4.state import Game, Law, Unit
from engine.ti4.topics import Topic

AGENDAS_SEEN = 5
AGENDAS_DECIDED = 2


class GgrocutoRinn(Agent):
    window = ACTION

    def targets(self, game: Game) -> list[PlanetId]:
        return [
            planet
            for seat in game.clockwise_from(self.player)
            for planet in best_first(exhausted_planets(game, seat), lambda planet: worth(game, planet))
        ]

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.targets(game))

    def within_reach(self, game: Game, planet: PlanetId) -> list[Unit]:
        """A planet is adjacent to its own system too."""
        settled = {game.planets[own].system for own in game.planets_of(self.player)}
        near = settled.union(*(adjacent(game, system, self.player) for system in settled))
        guards = standing_on(game, planet, UnitKind.INFANTRY)
        return [unit for unit in guards if unit.system in near and unit.owner != self.player][:1]

    @step
    def resolve(self, game: Game) -> Next:
        planet = self.choose(_("Choose the planet to ready"), self.targets(game))
        guards = self.within_reach(game, planet)
        removes = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.VICTIM,
                about=(planet,),
                prompt=_("Take an infantry off {planet}?", planet=planet),
                rule=Rule.ABILITIES,
                options=named(unit.kind for unit in guards),
                decline=_("Leave it there"),
                suggestion={unit.kind.value: 1 for unit in guards},
            )
        )

        ready(game, [planet])
        if removes:
            lose(game, guards, card_at_work(game))

        return None


class ElderQanoj(Commander):
    unlocks_at = 12

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return sum(value_of(game, planet).influence for planet in game.planet_cards_of(player))

    @modifies
    def lend_weight(self, game: Game, votes: FurtherVotes) -> None:
        if votes.player == self.player:
            votes.per_planet += 1

    @modifies
    def be_heard(self, game: Game, suffrage: MayVote) -> None:
        if suffrage.player == self.player:
            suffrage.assured = True


class XxekirGrom(Hero):
    window = ACTION
    lasts = Action

    @modifies
    def close_the_doors(self, game: Game, use: MayUse) -> None:
        """What is simply in force stays so, and the agendas take effect for everyone."""
        ability = use.ability
        is_resolved = ability.window and not ability.quiet and (ability.optional or not isinstance(ability, LawAbility))
        if ability.player != self.player and is_resolved:
            use.forbid()

    @step
    def resolve(self, game: Game) -> Next:
        law = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.VICTIM,
                about=(self.card,),
                prompt=_("{card}: repeal a law?", card=self.card),
                rule=Rule.ABILITIES,
                options=named(law.card for law in game.laws),
                decline=_("Repeal none"),
                suggestion={law.card: 1 for law in self.offices_of_others(game)[:1]},
            )
        )
        if law:
            repeal(game, law)

        return KeepLimits()

    def offices_of_others(self, game: Game) -> list[Law]:
        """The laws that give another player something to use."""
        held = [law for law in game.laws if law.owner not in (None, self.player)]
        return [law for law in held if any(kind.optional for kind in abilities_of(game.box, law.card))]

    @step
    def look(self, game: Game) -> Next:
        agendas = draw(game, game.agenda_deck, AGENDAS_SEEN, self.player)
        game.agenda_deck.cards[:0] = agendas
        game.players[self.player].looking_at = agendas

        tell_of_agendas(game, self.player, agendas)
        return None

    @step
    def select(self, game: Game) -> Next:
        sheet = game.players[self.player]
        chosen: list[CardId] = []
        for number in range(1, min(AGENDAS_DECIDED, len(sheet.looking_at)) + 1):
            question = Choose(
                seat=self.player,
                topic=Topic.ARRANGE_AGENDAS,
                about=(self.card, str(number)),
                prompt=_("Choose agenda {number} of the two that you decide", number=number),
                rule=Rule.AGENDA_PHASE,
                options=named(agenda for agenda in sheet.looking_at if agenda not in chosen),
                secret=True,
            )
            chosen.append(self.pick(question))

        game.reveal()
        seen, sheet.looking_at = sheet.looking_at, []
        del game.agenda_deck.cards[: len(seen)]
        game.agenda_deck.discards += seen

        game.log(_("{player} reveals {cards}.", player=self.player, cards=chosen), cards=chosen)
        game.log(
            _("{player} discards {cards}.", player=self.player, cards=[card for card in seen if card not in chosen])
        )
        return ClosedSession(player=self.player, agendas=list(chosen), due=len(chosen))


class Motion(Record):
    """An agenda that has been revealed, and is yet to be decided."""

    card: Public[CardId]
    outcome: Public[str | None]
    effects: Public[list[Effect]]
    """The riders and the like that were played on it. They must not bear on the other agenda."""


class ClosedSession(AgendaPhase):
    """Agendas in the action phase. No agenda phase begins or ends, so no window opens and no planet is readied.

    All are revealed before any is decided. Meanwhile their cards wait among the discards.
    """

    player: Seat
    agendas: Public[list[CardId]]
    """Those that are yet to be revealed."""
    motions: Public[list[Motion]] = Field(default_factory=list)
    due: int

    @step
    def when(self, game: Game) -> Next:
        return None

    @step
    def debate(self, game: Game) -> Next:
        revote, self.revote = self.revote, None
        if revote and game.law(revote):
            self.resolved -= 1
            self.go_to(self.debate)
            return [Decree(player=self.player, card=revote, revote=True, polled=list(game.players)), KeepLimits()]

        if self.resolved + len(self.motions) + len(self.agendas) < self.due:
            agendas = draw(game, game.agenda_deck)  # The last one was discarded unresolved.
        else:
            agendas, self.agendas = [self._take_up(game, card) for card in self.agendas[:1]], self.agendas[1:]

        if agendas:
            self.go_to(self.debate)
            return [FirstReading(card=agendas[0], polled=list(game.players)), KeepLimits()]

        if self.motions:
            self.go_to(self.decide)
        else:
            self.abandon()
        return None

    @step
    def decide(self, game: Game) -> Next:
        question = Choose(
            seat=self.player,
            topic=Topic.ARRANGE_AGENDAS,
            prompt=_("Choose the agenda that is resolved first"),
            rule=Rule.AGENDA_PHASE,
            options=[Option(motion.card, index) for index, motion in enumerate(self.motions)],
        )
        motion = self.motions.pop(self.pick(question))
        game.effects = [*game.effects, *motion.effects]

        self.go_to(self.debate)
        card, polled = self._take_up(game, motion.card), list(game.players)
        return [Decree(player=self.player, card=card, outcome=motion.outcome, polled=polled, at="vote"), KeepLimits()]

    @staticmethod
    def _take_up(game: Game, agenda: CardId) -> CardId:
        deck = game.agenda_deck
        (deck.discards if agenda in deck.discards else deck.cards).remove(agenda)
        return agenda


class FirstReading(Debate):
    """An agenda is revealed, and put aside where the vote would begin."""

    @step
    def vote(self, game: Game) -> Next:
        depth = game.depth_of(self)
        effects = [effect for effect in game.effects if effect.until == depth]
        game.effects = [effect for effect in game.effects if effect.until != depth]
        game.within(ClosedSession).motions.append(Motion(card=self.card, outcome=self.outcome, effects=effects))

        self.abandon()
        return None


class Decree(Debate):
    """One player casts the only vote."""

    player: Seat

    @step
    def vote(self, game: Game) -> Next:
        if self.outcome is not None:
            return None

        self.outcome = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.BREAK_TIE,
                about=(self.card,),
                prompt=_("Decide the outcome of {card}", card=self.card),
                rule=Rule.AGENDA_PHASE,
                options=named(outcomes(game, self.card)),
            )
        )
        if self.outcome:
            self.ballots[self.player] = Ballot(outcome=self.outcome, votes=1)

        return None


class Indomitus(DeepSpaceCannon):
    pass
