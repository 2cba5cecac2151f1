"""Turns the kernels into machine code: Numba translates them, and LLVM does the rest."""
