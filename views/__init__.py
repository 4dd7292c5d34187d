"""Positions and answers for the terminal, as SVG and as JSON."""
