"""Answers for Under the Leaves."""
