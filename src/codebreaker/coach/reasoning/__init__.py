"""What follows from the rows, as steps that a person can follow. It loads no NumPy."""
