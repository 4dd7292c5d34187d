"""What the scores and searches make of the histories that a picture allows."""
