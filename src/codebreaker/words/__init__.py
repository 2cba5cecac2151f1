"""Every sentence, made from data and in the player's language."""
