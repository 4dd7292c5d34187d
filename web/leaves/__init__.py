"""The board of Under the Leaves."""
