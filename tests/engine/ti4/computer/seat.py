from engine.ti4.computer import command_for


def let_play(actor, until=None):
    """The computer plays a seat in a scene until it has nothing to do, or is asked about `until`."""
    scene = actor.scene
    turn = scene.game.turns
    while scene.game.turns == turn and (until is None or scene.awaited.get(actor.seat) != until):
        command = command_for(scene.game, actor.seat)
        if command is None:
            return
        scene.submit(command)


def choice_of(actor):
    """The options that the computer would take next in a seat."""
    return list(command_for(actor.scene.game, actor.seat).answer)
