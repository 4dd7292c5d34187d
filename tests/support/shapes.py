"""The shape of a JSON answer, apart from its figures."""

_KINDS = {bool: "boolean", int: "number", float: "number", str: "text"}


def shape_of(value, path=""):
    """Each path to a value, such as `.moves[].gain`, both bare and with the value's kind."""
    if isinstance(value, dict):
        return {path}.union(*(shape_of(item, f"{path}.{key}") for key, item in value.items()))
    if isinstance(value, list):
        return {path}.union(*(shape_of(item, f"{path}[]") for item in value))
    return {path} if value is None else {path, f"{path} {_KINDS[type(value)]}"}
