"""Pictures drawn by code. This package is a drawing kit; `render.ti4` draws the game."""
