"""What a picture of a garden tells of its past: every score that some order of play gives."""
