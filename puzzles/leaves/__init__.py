"""The files of Under the Leaves."""
