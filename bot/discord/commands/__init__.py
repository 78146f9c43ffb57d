"""The slash commands, a file for each group. The client finds them by itself."""
