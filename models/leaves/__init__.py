"""CP-SAT models of Under the Leaves."""
