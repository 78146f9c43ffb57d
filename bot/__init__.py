"""Everything that faces Discord: commands, panels, storage and the command line."""
