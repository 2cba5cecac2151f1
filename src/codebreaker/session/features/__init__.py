"""One module or folder for each feature, with its state, view and sentences."""
