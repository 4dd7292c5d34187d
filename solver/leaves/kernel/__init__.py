"""The compiled rules and searches of Under the Leaves. `..encoding` translates for them."""
