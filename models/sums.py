"""Sums of CP-SAT variables and numbers."""

from collections.abc import Iterable

from ortools.sat.python.cp_model import LinearExpr

Amount = LinearExpr | int


def total(terms: Iterable[Amount]) -> LinearExpr:
    return LinearExpr.sum(list(terms))
