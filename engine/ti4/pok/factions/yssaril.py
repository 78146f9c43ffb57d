"""The leaders and the mech of the Yssaril Tribes."""

from engine.ti4.leaders import Impersonator


class Ssruu(Impersonator):
    pass
