"""Playing Firestorm in the browser as a newcomer would."""

MOST_TAPS = 600
EAGER = ("#options .choice:has(strong:text-is('Attack'))", "#options .choice:has-text(' TP · ')")


def start_with(window, deck):
    window.tap("#menu")
    window.press("New game")
    for name, label in (("game", "Firestorm"), ("players", "2")):
        with window.page.expect_response("**/offer"):
            window(f"dialog [name={name}]").select_option(label=label)

    window("dialog [name=name]").fill(deck)
    window("dialog .confirm").tap()
    window.page.wait_for_url("**/table/2-1/")
    window.settle()


def play_on(window, until):
    """It builds and attacks whenever it can, and otherwise takes what is suggested. Returns the number of taps."""
    for taps in range(MOST_TAPS):
        if until():
            return taps

        is_main_phase = window.question.inner_text() == "Main phase"
        eager = [selector for selector in reversed(EAGER) if is_main_phase and window(selector).count()]
        window.tap(eager[0] if eager else window.obvious_step())

    raise AssertionError("the game does not get there")
