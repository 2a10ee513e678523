"""The Play workspace: the game's list, its hints, and the shelf of games."""
