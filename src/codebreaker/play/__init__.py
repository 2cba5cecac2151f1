"""What is on the board, and its moves: a game, a worksheet or an exercise. All frozen values."""
