"""What the commands of `cli.py` share: their options, and the way from files to answers."""
