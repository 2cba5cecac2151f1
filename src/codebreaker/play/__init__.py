"""A game in progress, shared by the window and the terminal. No Qt, no printing."""
