"""What the page asks of the server in every game."""
