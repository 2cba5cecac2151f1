"""A view for each kind of block, and the panels and dialogs that are made of them."""
