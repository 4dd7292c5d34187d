"""The board in the browser, and its server. Only `hortus serve` imports this."""
