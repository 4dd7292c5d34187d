"""Ora et Labora on the board. The rules say what may be tapped, and the page only lays it out."""
