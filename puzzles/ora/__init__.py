"""The files of Ora et Labora."""
