"""Builds the game as a static site. docs/site.md says how it fits together."""
