import pytest


@pytest.mark.parametrize(("face", "left"), [(7, {"cruiser": 1}), (8, {})])
def test_fragile_takes_one_from_combat_rolls(scene, face, left):
    jolnar = scene.seat("jolnar", units={"101": "cruiser"})
    sol = scene.seat("sol", units={"102": "cruiser"})
    scene.dice(face, 7)

    jolnar.attack("102", with_="cruiser")

    assert sol.units("102") == left


def test_fragile_leaves_bombardment_alone(scene):
    scene.tiles({"102": "Wellon"})
    jolnar = scene.seat("jolnar", units={"101": "dreadnought"})
    sol = scene.seat("sol", units={"Wellon": "infantry"})
    scene.dice(5)

    jolnar.attack("102", with_="dreadnought")
    jolnar.take_suggestion("bombard")

    assert sol.units("Wellon") == {}


def test_brilliant_follows_technology_with_its_primary(scene):
    sol = scene.seat("sol", strategy_cards=["Technology"])
    jolnar = scene.seat("jolnar", trade_goods=6)
    hacan = scene.seat("hacan", trade_goods=6)

    sol.play("Technology")
    sol.decline("research")
    assert hacan.options == ["follow"]
    hacan.decline()
    jolnar.play("primary", "Sarween Tools", "Plasma Scoring")
    jolnar.pay(trade_goods=6)

    assert jolnar.sheet.technologies == ["sarween_tools", "plasma_scoring"]
    assert jolnar.tokens == (3, 3, 1)


def test_analytical_skips_one_prerequisite_but_none_of_a_unit_upgrade(scene):
    jolnar = scene.seat("jolnar", strategy_cards=["Technology"], technologies=["Antimass Deflectors"])

    jolnar.play("Technology")

    assert jolnar.can_play("Fleet Logistics")
    assert not jolnar.can_play("Light/Wave Deflector")
    assert not jolnar.can_play("Carrier II")


def research_beside(scene, card, **sol_holds):
    jolnar = scene.seat("jolnar", strategy_cards=["Technology"], technologies=["Antimass Deflectors", "Gravity Drive"])
    sol = scene.seat("sol", notes=["research_agreement/jolnar"], **sol_holds)

    jolnar.play("Technology", card)
    return jolnar, sol


def test_research_agreement_shares_a_technology_without_its_prerequisites(scene):
    jolnar, sol = research_beside(scene, "Fleet Logistics")

    sol.play("Research Agreement")

    assert sol.sheet.technologies == ["fleet_logistics"]
    assert "research_agreement/jolnar" in jolnar.sheet.notes


@pytest.mark.parametrize("card", ["Spatial Conduit Cylinder", "Carrier II", "Sarween Tools"])
def test_research_agreement_gives_no_faction_technology_replaced_upgrade_or_double(scene, card):
    jolnar, sol = research_beside(scene, card, technologies=["Sarween Tools"])

    assert len(jolnar.sheet.technologies) == 3
    assert not sol.can_play("Research Agreement")


@pytest.mark.parametrize(("system", "gained"), [("101", 4), ("304", 0)])
def test_e_res_siphons_pay_when_a_system_with_ships_is_activated(scene, system, gained):
    sol = scene.seat("sol")
    jolnar = scene.seat("jolnar", units={"101": "carrier", "Jol": "infantry"}, technologies=["E-Res Siphons"])

    sol.activate(system)

    assert jolnar.sheet.trade_goods == gained


def test_e_res_siphons_ignore_their_owners_activations(scene):
    jolnar = scene.seat("jolnar", units={"101": "carrier"}, technologies=["E-Res Siphons"])

    jolnar.activate("101")

    assert jolnar.sheet.trade_goods == 0


@pytest.fixture
def scattered(scene):
    return scene.seat(
        "jolnar", units={"301": "carrier, infantry", "207": "destroyer"}, technologies=["Spatial Conduit Cylinder"]
    )


def test_spatial_conduit_cylinder_joins_systems_with_own_units(scattered):
    scattered.activate("207")
    scattered.play("Spatial Conduit Cylinder")
    scattered.move("carrier, infantry")

    assert scattered.units("207") == {"carrier": 1, "destroyer": 1, "infantry": 1}
    assert "spatial_conduit_cylinder" in scattered.sheet.exhausted


def test_spatial_conduit_cylinder_needs_a_unit_in_the_active_system(scattered):
    scattered.activate("208")

    assert scattered.topic == "move"


@pytest.mark.parametrize(("faces", "left"), [((9, 1), 4), ((10, 9), 1), ((8, 7), 5)])
def test_the_jns_hylarim_scores_two_more_hits_on_an_unmodified_nine_or_ten(scene, faces, left):
    jolnar = scene.seat("jolnar", units={"101": "damaged flagship"})
    sol = scene.seat("sol", units={"102": "7 cruisers"}, tokens=(3, 7, 2))
    scene.dice(*faces, *[7] * 7)

    jolnar.attack("102", with_="damaged flagship")

    assert sol.units("102") == {"cruiser": left}
