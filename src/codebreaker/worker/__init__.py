"""Carries questions to the coach in a process of its own, and the answers back."""
