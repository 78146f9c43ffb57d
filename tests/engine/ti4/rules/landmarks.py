"""Tiles and positions that the scenes about the rules share.

The Hacan and the Muaat play most of them: apart from flagships and war suns, their units are the common ones.
301, 201, 101, 000 and 104 lie on one line, so that a shortest way between two of them is the only one.
"""

ALPHA, BETA, RIFT, NEBULA, SUPERNOVA, ASTEROIDS, EMPTY = 39, 40, 41, 42, 43, 44, 46

HIT, MISS = 10, 1
