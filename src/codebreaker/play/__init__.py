"""A game in progress. No toolkit, no printing."""
