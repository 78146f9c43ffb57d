"""The web table: one page for any game, on which a viewer sees and plays what their seat may."""
