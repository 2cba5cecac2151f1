"""Sound, played by a small process of its own."""
