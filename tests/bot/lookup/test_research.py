from bot.games.ti4.lookup.research import prospects
from engine.core.text import Wording
from engine.ti4.glossary import Names


def groups_of(scene, seat):
    """The lines under each heading."""
    scene.start()
    groups = {}
    for line in map(Wording(Names()), prospects(scene.game.view(seat), seat)):
        if line.startswith("**"):
            groups[line.split("**")[1]] = group = []
        else:
            group.append(line.partition(" ")[2])
    return groups


def test_technologies_are_sorted_by_what_they_need(scene):
    scene.tiles({"101": "Gral"})
    scene.seat("sol", technologies=["Antimass Deflectors"], planets=["Gral"])

    groups = groups_of(scene, "sol")

    assert {"Gravity Drive", "Sarween Tools"} <= set(groups["You can research"])
    assert "Advanced Carrier II: exhaust Gral" in groups["With a specialty"]
    assert "Light/Wave Deflector: 1 propulsion, even with Gral" in groups["You still lack"]
    assert "War Sun: 3 warfare and 1 cybernetic" in groups["You still lack"]
    assert not any(line.startswith(("Antimass", "Carrier II")) for lines in groups.values() for line in lines)


def test_an_exhausted_specialty_does_not_help(scene):
    scene.tiles({"101": "Gral"})
    scene.seat("sol", planets=["Gral"], exhausted=["Gral"])

    assert "Gravity Drive: 1 propulsion" in groups_of(scene, "sol")["You still lack"]


def test_the_jol_nar_ignore_one_prerequisite(scene):
    scene.seat("jolnar")

    groups = groups_of(scene, "jolnar")

    assert "Gravity Drive" in groups["You can research"]
    assert "Fleet Logistics: 2 propulsion, of which you may ignore 1" in groups["You still lack"]


def test_the_nekro_are_offered_nothing(scene):
    scene.seat("nekro")

    groups = groups_of(scene, "nekro")

    assert list(groups) == ["You own"]
    assert "cannot research" in groups["You own"][0]
