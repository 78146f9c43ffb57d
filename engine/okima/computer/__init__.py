"""Computer players: builders and fighters."""
