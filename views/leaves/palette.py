"""The colours of the spaces, pale enough to carry black letters."""

FILLS = {
    "P": "#f6b3cb",
    "Y": "#faf06e",
    "O": "#f4a259",
    "V": "#b9a0e3",
    "G": "#97cf85",
    "W": "#a9dcf2",
}
