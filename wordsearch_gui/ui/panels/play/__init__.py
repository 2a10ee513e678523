"""What stands beside the grid in Play."""
