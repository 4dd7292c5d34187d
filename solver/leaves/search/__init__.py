"""What finds lines and estimates moves. Nothing here is a proof by itself."""
