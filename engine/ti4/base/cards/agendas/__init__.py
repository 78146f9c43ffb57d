"""The agendas."""
