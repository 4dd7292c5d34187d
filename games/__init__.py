"""The rules of each game in plain Python: the specification. They know nothing of solvers."""
