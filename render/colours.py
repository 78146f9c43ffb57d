"""The colours that all pictures share."""

Colour = tuple[int, int, int]


def rgb(code: str) -> Colour:
    """Read a colour written as `#RRGGBB`."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


BACKGROUND = rgb("#070A14")
INK = BACKGROUND
SPACE = rgb("#0D1324")
PANEL = rgb("#121A2E")
STRIPE = rgb("#19233D")
CHIP = rgb("#25335A")
RULE = rgb("#36425F")
DIM = rgb("#9AA7C2")
SOFT = rgb("#C8D0E2")
TEXT = rgb("#F4F6FB")

INTERFACE = (BACKGROUND, SPACE, PANEL, STRIPE, CHIP, RULE, DIM, SOFT, TEXT)


def between(start: Colour, end: Colour, count: int) -> list[Colour]:
    return [mix(start, end, step / (count + 1)) for step in range(1, count + 1)]
