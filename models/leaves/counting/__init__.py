"""What a task can earn at most, by counting. No module here builds a model or needs a solver.

The quick ceiling is read from these figures, and the relaxation takes its constraints from them.
docs/leaves-models.md proves each inequality.
"""
