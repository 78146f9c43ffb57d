"""The invasion that the tests of several factions stage."""

from tests.actor import Actor


def invade_wellon(invader, with_="carrier, infantry", landing="infantry"):
    """Lay Wellon at 102, move in from next door, and land without a bombardment or a shot from a cannon."""
    scene = invader.scene
    scene.tiles({"102": "Wellon"})
    invader.attack("102", with_=with_)

    while invader.topic != "land":
        Actor(scene, scene.game.questions[0].seat).decline()

    invader.land(f"{landing} on Wellon")
