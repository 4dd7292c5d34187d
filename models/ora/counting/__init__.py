"""What is left of a game or a plan, by counting. No module here builds a model or needs a solver.

The models take their ranges from these figures, and the arithmetic ceiling is made of them.
"""
