"""Revealing, drawing and scoring objectives (rule 12)."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from enum import IntFlag, auto
from typing import Any, ClassVar

from pydantic.alias_generators import to_snake

from data.ti4 import CATALOGUE, CardId, Objective, Phase, Printing, Rule
from engine.core.abilities.queries import Permission, Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.drawing import tell_of_draw
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Refusal, Seat, named
from engine.core.standstill import remembered, surveying
from engine.core.table import Unforeseeable
from engine.core.text import Text, _
from engine.core.visibility import EVERYONE, Owners, Private, Public
from engine.hexes import Position
from engine.ti4.rules.decks import draw
from engine.ti4.rules.laws import is_blanked
from engine.ti4.rules.roles import patrolled
from engine.ti4.rules.showing import show_to_all
from engine.ti4.rules.victory import gain_points
from engine.ti4.state import HIDDEN, Claim, Game
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

REQUIREMENTS: dict[Printing, "Requirement"] = {}


class Asset(IntFlag):
    PLANETS = auto()
    UNITS = auto()
    PIECES = auto()
    """Their units, as far as it makes no difference where the ships are."""
    TECHNOLOGIES = auto()


class Requirement(ABC):
    """What an objective of the status phase asks for. A class belongs to its card as an `Ability` does."""

    needed: ClassVar[int]
    counts: ClassVar[Asset] = Asset.PLANETS | Asset.UNITS | Asset.TECHNOLOGIES
    """Those that its progress can depend on. Computer players try out no other change for it."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        card = vars(cls).get("card") or CardId(to_snake(cls.__name__))
        if printing := CATALOGUE.printing_for(card, cls.__module__):
            REQUIREMENTS[printing] = cls()

    @abstractmethod
    def progress(self, game: Game, player: Seat) -> int:
        """How much of what is needed the player has. It uses public facts only."""

    def collect(self, asker: Procedure, game: Game, player: Seat) -> Next:
        """Ask for, and take, whatever the objective costs (12.10)."""
        return None


class Patrol(Requirement):
    """Ships in so many systems of some sort."""

    @abstractmethod
    def stations(self, game: Game, player: Seat) -> Collection[Position]:
        """The systems in which a ship counts."""

    def progress(self, game: Game, player: Seat) -> int:
        return len(patrolled(game, player).intersection(self.stations(game, player)))


@dataclass
class MayScorePublic(Permission):
    player: Seat


@dataclass
class SecretLimit(Query):
    """How many secret objectives a player may have, scored or not."""

    player: Seat
    count: int = 3


@dataclass
class KeepsSecrets(Permission):
    """Otherwise a player's secret objectives are shown to all whenever they draw one."""

    player: Seat


def requirement_of(game: Game, objective: CardId) -> Requirement | None:
    """None for any card but an objective of the status phase."""
    box = game.box
    return REQUIREMENTS.get(box.printing(objective)) if objective in box.objectives else None


@surveying
def progress(game: Game, player: Seat, objective: CardId) -> tuple[int, int] | None:
    """What a player has and what is needed. None for any card but an objective of the status phase."""
    requirement = requirement_of(game, objective)
    return (requirement.progress(game, player), requirement.needed) if requirement else None


@remembered
def is_fulfilled(game: Game, player: Seat, objective: CardId) -> bool:
    standing = progress(game, player, objective)
    return standing is not None and standing[0] >= standing[1]


def may_score_public(game: Game, player: Seat) -> bool:
    home = game.players[player].home
    return bool(settle(game, MayScorePublic(player, allowed=game.planets_in(home) == game.planets_in(home, player))))


def scorable_public(game: Game, player: Seat) -> list[CardId]:
    if not may_score_public(game, player):
        return []

    unscored = [objective for objective in game.objectives if objective not in game.players[player].scored]
    fulfilled = [
        objective for objective in unscored if is_fulfilled(game, player, objective) and not is_blanked(game, objective)
    ]
    return sorted(fulfilled, key=lambda objective: -game.box.objectives[objective].points)


def scorable_secret(game: Game, player: Seat) -> list[CardId]:
    return [secret for secret in game.players[player].secrets if is_fulfilled(game, player, secret)]


def scored_secrets(game: Game, player: Seat) -> list[CardId]:
    """The scored objectives that count towards a player's three secrets."""
    public = (*game.objectives, *game.retired_objectives)
    return [card for card in game.players[player].scored if game.box.objectives[card].stage == 0 and card not in public]


def has_too_many_secrets(game: Game, player: Seat) -> bool:
    unscored = len(game.players[player].secrets)
    return unscored > 0 and unscored + len(scored_secrets(game, player)) > settle(game, SecretLimit(player)).count


def reveal_objective(game: Game, objective: CardId) -> None:
    game.objectives.append(objective)
    game.log(_("A public objective is revealed: {card}.", card=objective), cards=[objective])


class ObjectiveRevealed(Event):
    """An objective comes off its deck, and is public."""

    card: Public[CardId]

    @classmethod
    def of(cls, game: Game, objective: CardId) -> "ObjectiveRevealed":
        """It is laid out at once, so that the card is never in no place."""
        reveal_objective(game, objective)
        return cls(card=objective)

    def occasion(self, timing: Timing) -> Text:
        return _("{card} has been revealed", card=self.card)


def score(game: Game, player: Seat, objective: CardId) -> None:
    sheet = game.players[player]
    if objective in sheet.secrets:
        sheet.secrets.remove(objective)
        game.now.irreversible = True

    sheet.scored.append(objective)
    if game.now.took_effect is not None:
        game.now.took_effect.add(objective)

    game.log(_("{player} scores {card}.", player=player, card=objective), cards=[objective])
    gain_points(game, player, game.box.objectives[objective].points)


def earn_claim(game: Game, player: Seat, objective: CardId, combat: str | None) -> None:
    """Let a player score an objective of the action phase if they hold it. Nobody else can tell, and nobody waits."""
    sheet = game.players[player]
    is_public = objective in game.objectives and not is_blanked(game, objective)
    is_open = is_public and objective not in sheet.scored and may_score_public(game, player)
    is_own_turn = game.active_player == player
    claim = Claim(objective=objective, combat=combat, turn=game.turns if is_own_turn else None)

    if claim in sheet.claims or f"{player}:{combat}" in game.scored_in:
        return

    if is_open or objective in sheet.secrets:
        sheet.claims.append(claim)
        if is_own_turn:
            news = _("You have fulfilled {card}, and may score it.", card=objective)
        else:
            news = _("You have fulfilled {card}, and may score it up to your next answer.", card=objective)
        game.tell(player, news, cards=[objective])


def open_claims(game: Game, player: Seat) -> list[Claim]:
    """A combat yields one objective at most (12.7), so the claims that stand in no other's way come first."""
    sheet = game.players[player]
    if not sheet.claims:
        return []

    claims = [
        claim
        for claim in sheet.claims
        if (claim.objective in sheet.secrets or claim.objective in game.objectives)
        and claim.objective not in sheet.scored
        and f"{player}:{claim.combat}" not in game.scored_in
    ]
    rivals = Counter(claim.combat for claim in claims if claim.combat)
    return sorted(claims, key=lambda claim: rivals[claim.combat] if claim.combat else 0)


def compatible_claims(game: Game, player: Seat) -> dict[CardId, Claim]:
    """Open claims that can all be scored together."""
    claims: dict[CardId, Claim] = {}
    for claim in open_claims(game, player):
        if not claim.combat or all(claim.combat != other.combat for other in claims.values()):
            claims.setdefault(claim.objective, claim)

    return claims


class ScoreClaim(Procedure):
    player: Seat
    claim: Private[Claim]

    @step
    def claim_it(self, game: Game) -> Next:
        if self.claim.objective == HIDDEN:
            raise Unforeseeable

        if self.claim.combat:
            game.scored_in.append(f"{self.player}:{self.claim.combat}")

        score(game, self.player, self.claim.objective)
        return None


def which_public(game: Game, player: Seat) -> Choose[CardId]:
    def explain(chosen: str) -> Refusal | None:
        objective = CardId(chosen)
        if objective not in game.objectives:
            return None

        if objective in game.players[player].scored:
            return Refusal(_("You have scored {card} already.", card=chosen), Rule.OBJECTIVE_CARDS)

        if not may_score_public(game, player):
            return Refusal(_("You need all your home planets to score a public objective."), Rule.OBJECTIVE_CARDS)

        if is_blanked(game, objective):
            return Refusal(_("The law that makes {card} public is blank for now.", card=chosen), Rule.OBJECTIVE_CARDS)

        have, need = progress(game, player, objective) or (0, 1)
        reason = _("{card} needs {need}, and you have {have}.", card=chosen, need=need, have=have)
        return Refusal(reason, Rule.OBJECTIVE_CARDS)

    objectives = scorable_public(game, player)
    return Choose(
        seat=player,
        topic=Topic.SCORE_PUBLIC,
        prompt=_("Score a public objective"),
        rule=Rule.OBJECTIVE_CARDS,
        options=named(objectives),
        decline=_("Score none"),
        suggestion={objectives[0]: 1} if objectives else None,
        explain=explain,
    )


def which_secret(game: Game, player: Seat) -> Choose[CardId]:
    secrets = scorable_secret(game, player)
    return Choose(
        seat=player,
        topic=Topic.SCORE_SECRET,
        prompt=_("Score a secret objective"),
        rule=Rule.OBJECTIVE_CARDS,
        options=named(secrets),
        decline=_("Score none"),
        suggestion={secrets[0]: 1} if secrets else None,
        secret=bool(game.players[player].secrets),
        reaction=True,
    )


class Score(Procedure):
    """A player pays for an objective, if it has a price, and scores it."""

    player: Seat
    objective: Private[CardId]

    @step
    def pay(self, game: Game) -> Next:
        if not is_fulfilled(game, self.player, self.objective):
            self.finish()
            return None

        return REQUIREMENTS[game.box.printing(self.objective)].collect(self, game, self.player)

    @step
    def gain(self, game: Game) -> Next:
        score(game, self.player, self.objective)
        return None

    def known_to(self) -> Owners:
        is_open = self.objective != HIDDEN and CATALOGUE.first_printing(Objective, self.objective).stage
        return EVERYONE if is_open else (self.player,)


class ScorePublic(Procedure):
    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        objective = self.pick_or_decline(which_public(game, self.player))
        return Score(player=self.player, objective=objective) if objective else None


class ScoreObjectives(Procedure):
    """One public and one secret objective, in the status phase (12.6, 73.1)."""

    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        assert game.phase is Phase.STATUS
        claims = compatible_claims(game, self.player)
        claimed = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.CLAIM,
                prompt=_("Score what you fulfilled in the action phase"),
                rule=Rule.OBJECTIVE_CARDS,
                options=named(claims),
                most=len(claims),
                decline=_("Score none"),
                suggestion=dict.fromkeys(claims, 1),
                # As the question that comes first without a claim, or others' permission to undo would give it away.
                reaction=not scorable_public(game, self.player),
            )
        )
        public = self.pick_or_decline(which_public(game, self.player))
        secret = self.pick_or_decline(which_secret(game, self.player))

        return [
            *(ScoreClaim(player=self.player, claim=claims[objective]) for objective in claimed),
            *(Score(player=self.player, objective=objective) for objective in (public, secret) if objective),
        ]


class DrawSecrets(Procedure):
    player: Seat
    count: int = 1

    @step
    def draw(self, game: Game) -> Next:
        sheet = game.players[self.player]
        if drawn := draw(game, game.secret_deck, self.count, self.player):
            sheet.secrets += drawn
            game.log(_("{player} draws {cards}.", player=self.player, cards={"secret_objective": len(drawn)}))
            tell_of_draw(game, self.player, drawn)

        if sheet.secrets and not settle(game, KeepsSecrets(self.player)):
            show_to_all(game, self.player, sheet.secrets)

        return ReturnSecret(player=self.player) if has_too_many_secrets(game, self.player) else None


class ReturnSecret(Procedure):
    """A player shuffles one unscored secret objective back into the deck (12.21)."""

    player: Seat
    secret: Private[CardId | None] = None

    @step
    def choose(self, game: Game) -> Next:
        def nearness(secret: CardId) -> float:
            have, need = progress(game, self.player, secret) or (1, 4)
            return have / need

        secrets = sorted(game.players[self.player].secrets, key=nearness)
        self.secret = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.RETURN_SECRET,
                prompt=_("Choose the secret objective to give back"),
                rule=Rule.OBJECTIVE_CARDS,
                options=named(secrets),
                secret=len(secrets) > 1,
            )
        )
        return None

    @step
    def shuffle(self, game: Game) -> Next:
        assert self.secret
        game.secret_deck.shuffle_in(game.reveal(), [self.secret])
        game.players[self.player].secrets.remove(self.secret)

        game.log(_("{player} gives back a secret objective.", player=self.player))
        game.tell(self.player, _("You give back {card}.", card=self.secret))
        if not settle(game, KeepsSecrets(self.player)):
            game.log(_("{player} gives back {card}.", player=self.player, card=self.secret))

        return None
