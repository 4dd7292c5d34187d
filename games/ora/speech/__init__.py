"""Moves in a player's own words.

`tokens` looks the words up in `lexicon`, `grammar` groups them into clauses, `meanings` lists the
commands that a clause could stand for, and `reader` lets the rules choose among them.
`buildings`, `places`, `amounts` and `uses` each settle one part of a clause for `meanings`.
"""
