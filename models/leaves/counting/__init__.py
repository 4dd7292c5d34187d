"""What a task can earn at most, by counting. No module here needs a solver.

docs/leaves-models.md proves each inequality.
"""
