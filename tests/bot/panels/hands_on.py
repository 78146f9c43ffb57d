"""Works a panel's controls without Discord, and counts the clicks."""

from bot.games.ti4.module import MODULE as TI4
from bot.panels.panel import Panel
from bot.panels.rehearsal import Rehearsal, Rehearser
from bot.panels.screen import Button, Menu, Tone
from bot.panels.voice import Voice
from engine.ti4.glossary import Names


def panel_of(game, seat):
    return Panel(Rehearser(game, seat), Voice(Names(game.view(seat)), "en"), TI4.presenter)


class HandsOn:
    """A seat's panel in a scene. Opening it is the first click."""

    def __init__(self, scene, seat, sketch=None):
        self.scene, self.seat, self.sketch = scene, seat, sketch
        self.clicks = 1

    @property
    def screen(self):
        return panel_of(self.scene.game, self.seat).screen(self.sketch)

    @property
    def buttons(self):
        return {control.label: control for control in self.screen.controls if isinstance(control, Button)}

    @property
    def menus(self):
        return [control for control in self.screen.controls if isinstance(control, Menu)]

    @property
    def items(self):
        return [item.label for menu in self.menus for item in menu.items]

    def press(self, label):
        button = self.buttons[label]
        self.clicks += 1
        self.sketch = button.leads_to
        if button.tone is Tone.FINAL:
            self.scene.submit(Rehearsal.of(self.scene.game, self.seat, self.sketch).draft.command())
            self.sketch = None

    def pick(self, *beginnings):
        """Pick from the first menu that has items whose labels begin like this."""
        for menu in self.menus:
            values = [str(index) for index, item in enumerate(menu.items) if item.label.startswith(beginnings)]
            if values:
                self.clicks += 1
                self.sketch = menu.read(values[: len(beginnings)])
                return

        raise AssertionError(f"no {beginnings} among {self.items}")
