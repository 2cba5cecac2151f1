"""Rules, marks, notation and game IDs. Standard library only."""
