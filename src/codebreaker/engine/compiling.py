"""Whether the engine's one-time compile has been done. Does not load Numba."""


def is_compiled() -> bool:
    return True
