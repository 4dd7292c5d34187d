"""What finds plans and estimates moves. Nothing here is a proof by itself."""
