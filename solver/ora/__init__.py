"""Answers for Ora et Labora."""
