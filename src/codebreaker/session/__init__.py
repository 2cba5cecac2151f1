"""The game behind every front end: commands in, a Screen out. No toolkit, no printing."""
