"""Layout puzzles: where cards should go on a land, and the proof that nothing is better."""
