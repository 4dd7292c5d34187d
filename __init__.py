"""A constraint solver for Under the Leaves and Ora et Labora."""
