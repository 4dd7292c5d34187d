"""The rules of each game in plain Python. They are the specification, and know nothing of solvers."""
