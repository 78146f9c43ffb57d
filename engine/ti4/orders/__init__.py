"""Standing orders and plans: what players decide before they are asked."""
