"""What proves: branch and bound, CP-SAT runs, the relaxation and the ceilings."""
