"""The game in the terminal: a view of `play.table.Table`, as the window is."""
