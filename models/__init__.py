"""CP-SAT models. They build constraints and read answers; `solver.cpsat` runs them."""
