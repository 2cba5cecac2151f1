"""Hints, reviews, puzzles and the adversary. Returns data, never sentences."""
