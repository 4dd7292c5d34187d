"""What can be proved about a game in progress: ceilings, and exact last moves."""
