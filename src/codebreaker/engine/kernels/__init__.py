"""The inner loops. They are written in Python, and run only once `compiler/` has compiled them."""
