"""The board: its pieces, their places, and the mouse and keys on it."""
