__version__ = "1.0.0"
NAME = "Code Breaker"
