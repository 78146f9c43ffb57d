"""Every game has its samples and manifests. One that has more to say than `StoredGame` does is listed here."""

from engine.games import game_ids, rules_of
from tests.saves.firestorm import FIRESTORM
from tests.saves.okima import OKIMA
from tests.saves.samples import StoredGame
from tests.saves.ti3 import TI3
from tests.saves.ti4 import TI4

DESCRIBED = {game.rules.id: game for game in [FIRESTORM, OKIMA, TI3, TI4]}
GAMES = [DESCRIBED.get(game) or StoredGame(rules_of(game)) for game in game_ids()]
