from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bot.games.ti4.seating import seated
from bot.store.games import Player
from data.ti4 import BASE_BOX
from engine.ti4.maps import Galaxy

HOMES = ["301", "304", "310", "313"]

some_factions = st.permutations(["sol", "hacan", "yin", "saar", "creuss", None, None, None, None]).map(
    lambda order: order[:4]
)


@given(some_factions, some_factions, st.integers())
def test_everyone_gets_their_wish_and_a_home_meant_for_it(wishes, meant_for, seed):
    players = [Player(number, "", wish) for number, wish in enumerate(wishes)]
    factions = {home: faction for home, faction in zip(HOMES, meant_for, strict=True) if faction}

    chairs = seated(BASE_BOX, players, Galaxy(tiles={}, homes=HOMES, factions=factions), Random(seed))

    assert len({player.seat for player in chairs}) == len({player.colour for player in chairs}) == 4
    assert sorted(player.user_id for player in chairs) == [0, 1, 2, 3]
    for player, faction in zip(chairs, meant_for, strict=True):
        assert wishes[player.user_id] in (None, player.seat)
        assert faction not in filter(None, wishes) or player.seat == faction
