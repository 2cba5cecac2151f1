"""Codes, marks, rows and files of rows, as people write them."""
