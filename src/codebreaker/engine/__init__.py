"""The search for good guesses. It is given rows, never the secret."""
