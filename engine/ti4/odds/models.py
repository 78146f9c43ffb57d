"""How an ability tells the exact odds what it does in a battle: `odds = Model.ASKED`, beside its window.

One that acts in a battle and says nothing is never left out. The battle is then fought by the game's own procedures.
"""

from enum import Enum, auto


class Model(Enum):
    """Those after `ASKED` promise the same as it does of the ability's modifiers."""

    NO_BEARING = auto()
    """It cannot change who wins, in space or on a planet."""
    DECLINED = auto()
    """It is optional, and nobody is taken to use it. That goes without saying if it costs goods or tokens."""
    SIMULATED = auto()
    """It has no model, but acts only in its player's own battles and, if it is a unit's, in that unit's system."""
    SIMULATED_ABOARD = auto()
    """The same for a unit's that acts only in space combat, while the unit is in the space area."""
    SIMULATED_ASHORE = auto()
    """The same for a unit's that acts only in a ground combat in which the unit fights."""
    ASKED = auto()
    """It only modifies queries, which the odds put to the rules about one unit of each kind.

    Of all that a battle changes, it may look at the kind of the unit in question, and, if it is a unit's ability, at
    whether such a unit is still there. A unit's ability may also count the enemies that are no fighters, for dice.
    Armour may depend on the enemy's units only. It tells one roll from another by the cause, and not by the round.
    """

    BEFORE_CANNONS = auto()
    """It is used as space cannons are about to roll, and modifies that roll."""
    FOR_ONE_ROUND = auto()
    """It is used as the next round of combat begins, modifies the combat rolls of that round, and is then spent."""

    # As a space combat begins. Whether they apply may depend on up to three units of a kind, and on the damage of the
    # ability's own unit.
    DESTROYS_A_SHIP = auto()
    """The opponent destroys a ship of their choice that is no fighter."""
    HITS_A_CHOSEN_SHIP = auto()
    FIRES_FIRST = auto()
    """The ships that its `shooters` names roll for hits."""
    ENLISTS_TROOPS = auto()
    """The ground forces that its `troops` names fight as ships. It keeps them in `joined`."""
    REPAIRS_ITSELF = auto()
    """Its one unit is repaired as each round of space combat begins."""

    REROLLS_MISSES = auto()
    """Each miss of a barrage, a bombardment or a space cannon is rolled once more."""
    BARRAGE_DAMAGES = auto()
    """Each hit of the barrage beyond the enemy's fighters damages a ship, the dearest first."""
    STRAFES_PASSENGERS = auto()
    """The barrage kills infantry in space. A battle in which those might yet fight is simulated."""

    # The defender's, as a ground combat begins.
    HITS_A_TROOP = auto()
    """One hit goes to a damaged unit of the invader's, or else to the cheapest."""
    ADDS_AN_INFANTRY = auto()

    REPAIRS_OLD_DAMAGE = auto()
    """After each round, one unit is repaired that has not been damaged in it."""
    EXPLODES = auto()
    """Its one unit takes every ship in the system with it."""
    ANSWERS_HITS = auto()
    """In a round of ground combat in which the opponent scores, it scores one more hit."""
    BOMBARDS_AGAIN = auto()
    """The invader's ships bombard after each round of ground combat."""


OPENERS = (
    Model.DESTROYS_A_SHIP,
    Model.HITS_A_CHOSEN_SHIP,
    Model.FIRES_FIRST,
    Model.ENLISTS_TROOPS,
    Model.REPAIRS_ITSELF,
)
