"""Cards and abilities for any game: they answer events in windows, modify queries, and leave effects behind."""
