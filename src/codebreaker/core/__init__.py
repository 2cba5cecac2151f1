"""Rules, marks, positions and game IDs. Standard library only."""
