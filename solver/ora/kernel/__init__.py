"""The compiled game of Ora et Labora, its learned value, and the searches over both."""
