"""How a table keeps hidden cards from showing in who is asked. A game with such cards lists the option."""

from enum import StrEnum, auto

from engine.core.edition import OptionId
from engine.core.text import _
from engine.core.variants import Choice, Variant


class Secrecy(StrEnum):
    QUICK = auto()
    """Holders say ahead what is to happen. The game stops only for whoever has asked, and does not say who."""
    STRICT = auto()
    """Everyone who might hold a card is asked."""


SECRECY = Choice[str](
    id=OptionId("secrecy"),
    label=_("Secrecy"),
    description=_("Quick stops only for those who ask for it. Strict asks everyone who might hold a card"),
    default=Secrecy.QUICK.value,
    alternatives={Secrecy.QUICK.value: Variant(label=_("quick")), Secrecy.STRICT.value: Variant(label=_("strict"))},
)
