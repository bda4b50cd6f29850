"""The pieces of the Gym."""
