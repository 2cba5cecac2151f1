"""The inner loops. They are written in Python, and run only as `kernel_build/` compiles them."""
