"""What answers a question: limits, results, searches and bounds."""
