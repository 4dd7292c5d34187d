"""The rules of Under the Leaves."""
