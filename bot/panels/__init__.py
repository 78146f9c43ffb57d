"""A player's private panel: any question of any game, as buttons and menus."""
