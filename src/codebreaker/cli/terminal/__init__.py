"""The game in the terminal: it sends each line to the Session, and draws the Screen."""
