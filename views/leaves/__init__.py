"""Drawings of Under the Leaves."""
