"""What both editions of Twilight Imperium draw alike: hexes, ships, planets and the players' colours."""
