"""Scripts for developers. The Makefile runs each."""
