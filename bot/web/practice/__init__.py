"""The practice table: games of its own, played on this machine against computer players or hot-seat."""
