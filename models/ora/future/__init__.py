"""One player's rest of the game as a model: exact for a last move, relaxed before it."""
