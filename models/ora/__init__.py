"""CP-SAT models of Ora et Labora."""
