"""CP-SAT models, which build constraints and read answers. `solver.cpsat` runs them.

Each game's `counting` package builds no model and needs no solver. It holds the arithmetic that
the models' ranges and the quick ceilings share, and lies here because both import it.
"""
