"""The drawings of Ora et Labora."""
