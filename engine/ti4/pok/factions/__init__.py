"""What Prophecy of Kings gives each faction, old or new."""
