"""Windows of their own. Each is imported when it opens, which keeps the start quick."""
