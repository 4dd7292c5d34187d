"""Answers and positions as terminal text, SVG and JSON."""
