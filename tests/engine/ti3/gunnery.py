"""Reading from a scene what its dice needed."""

import re


def needs(scene, player):
    """For each line of the log in which a player rolls, what each kind of unit needed."""
    lines = [line for line in scene.log().splitlines() if line.startswith(f"{player} rolls")]
    return [[int(number) for number in re.findall(r"needs (\d+)", line)] for line in lines]
