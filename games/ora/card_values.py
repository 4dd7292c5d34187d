"""The figures printed on the cards. `cards.py` reads these tables.

An id starts with F for France, I for Ireland, G for both, L for a basic building and S for a
settlement. Terrains are Water, Coast, Plains, Hillside and Mountain.
"""

# id, stage, fewest players, cost, terrains, cloister, economic value, dwelling value, name
BUILDINGS = """
L01  basic  1  -         H    -      0   3  Clay Mound
L02  basic  1  -         P    -      0   2  Farmyard
L03  basic  1  -         P    yes    0   2  Cloister Office
G01  start  3  1Wo+1Cl   CPH  yes    4   3  Priory
G02  start  2  2Wo       CPH  yes    4   4  Cloister Courtyard
F03  start  4  1Wo+1Sw   CPH  -      3   4  Grain Storage
I03  start  4  1Wo       CPH  yes    2   3  Granary
F04  start  2  3Wo+2Cl   CH   -     10   6  Windmill
I04  start  2  2Cl       CPH  -      5   4  Malthouse
F05  start  2  2Cl+1Sw   CPH  -      4   5  Bakery
I05  start  2  2Sn+1Sw   CPH  -      9   7  Brewery
G06  start  3  1Cl+1Sw   CPH  -      5   2  Fuel Merchant
G07  start  2  1Cl       CPH  -      4  -2  Peat Coal Kiln
F08  start  2  2Sn       CPH  -      5   8  Market
I08  start  2  2Wo+1Cl   C    -      5   5  False Lighthouse
F09  start  3  3Pn       CPH  yes    5   0  Cloister Garden
I09  start  3  1Wo+1Sw   CPH  -      3   3  Spinning Mill
F10  start  4  2Wo+1Cl   CPH  -      7   0  Carpentry
I10  start  4  1Sn+1Sw   CPH  -      5   0  Cottage
F11  start  2  1Wo+1Sn   C    -      1   7  Harbor Promenade
I11  start  2  1Wo       W    -      4   6  Houseboat
G12  start  2  1Wo       CPH  -      6   1  Stone Merchant
G13  start  4  2Cl       CPH  -      6   1  Builders' Market
F14  A      2  1Wo       H    -      3   6  Grapevine
I14  A      2  1Sn       CPH  -      3   6  Sacred Site
F15  A      4  1Cl+1Sn   CPH  -      4   6  Financed Estate
I15  A      4  1Cl+1Sn   H    -      6   6  Druid's House
G16  A      3  3Cl+1Sw   CPH  yes    2   5  Cloister Chapter House
F17  A      2  2Sn+1Sw   CPH  yes    7   7  Cloister Library
I17  A      2  1Wo+1Sw   CPH  yes    3   5  Scriptorium
G18  A      2  3Wo       CPH  yes    7   2  Cloister Workshop
G19  A      2  2Wo+2Cl   CPH  -      8  -3  Slaughterhouse
F20  B      3  2Wo+2Sw   CPH  -      4   6  Inn
I20  B      3  1Wo+1Sn   CPH  -      3   6  Alehouse
F21  B      2  2Cl+2Sw   CPH  -      4   5  Winery
I21  B      2  2Cl+2Sw   CPH  -      6   5  Whiskey Distillery
G22  B      2  5Pn       M    -      7  -4  Quarry
F23  B      4  1Sn+1Sw   CPH  yes    2   6  Bathhouse
I23  B      4  3Wo+2Cl   CPH  yes    7   1  Locutory
F24  B      2  5Cl+3Sn   CPH  yes   12   9  Cloister Church
I24  B      2  3Cl+3Sn   CPH  yes   10   8  Chapel
F25  B      4  1Wo+1Cl   CPH  -      0   6  Chamber of Wonders
I25  B      4  2Cl       CPH  yes    2   6  Portico
G26  B      2  4Cl+1Sn   C    -     15  -2  Shipyard
F27  C      2  25Pn      H    -     25   8  Palace
I27  C      2  20Pn      CPH  -     18   7  Grand Manor
G28  C      2  6Wo+5Sn   HM   -     15   7  Castle
F29  C      3  5Pn       M    -      7  -4  Quarry
I29  C      3  1Cl+1Sw   CPH  -      1   5  Forest Hut
F30  C      2  2Sn+2Sw   CPH  -      6   5  Town Estate
I30  C      2  1Wo+2Cl   CPH  yes    4   5  Refectory
F31  C      4  1Wo       H    -      3   6  Grapevine
I31  C      4  1Cl+2Sn   C    -     12   0  Coal Harbor
F32  C      3  1Sn       CPH  yes    2   5  Calefactory
I32  C      3  3Wo+4Cl   CPH  yes    6   7  Filial Church
F33  C      2  3Wo+3Cl   C    -      8   4  Shipping Company
I33  C      2  3Cl+1Sw   CPH  -      5   3  Cooperage
G34  D      2  3Sn+2Sw   CPH  yes   10   7  Sacristy
F35  D      2  2Cl+1Sw   CPH  -      4   2  Forger's Workshop
I35  D      2  4Sn       H    -      6   9  Round Tower
F36  D      3  6Pn       CPH  -      2   6  Pilgrimage Site
I36  D      3  2Cl       CPH  yes    5   3  Camera
F37  D      2  3Cl       CPH  yes    3   4  Dormitory
I37  D      2  2Wo+4Cl   CPH  -      8   6  Bulwark
F38  D      2  1Wo+2Sn   CPH  -      5   5  Printing Office
I38  D      2  10Pn      CPH  -      3   7  Festival Ground
G39  D      4  2Wo+2Sn   CPH  -      5   6  Estate
F40  D      3  3Wo+1Sw   CPH  yes    7   5  Hospice
I40  D      3  3Wo+1Sw   CPH  -      7   5  Guesthouse
G41  D      2  1Cl+1Sn   CPH  yes    3   3  House of the Brotherhood
"""

# id, stage, food, energy, terrains, economic value, dwelling value, name
SETTLEMENTS = """
S01  start    1   1  CPH    0  -3  Shanty Town
S02  start    3   3  CPH    1   1  Farming Village
S03  start    7   0  CPH    2   2  Market Town
S04  start    8   3  C      4   6  Fishing Village
S05  A        5   1  CPH   -1   5  Artist's Colony
S06  B        5   6  CPH    3   4  Hamlet
S07  C       15   9  CPH    8   6  Village
S08  D       30   3  H     10   8  Hilltop Village
"""

FRENCH_NAMES = {
    "G07": "Fourneau à tourbe",
    "F21": "Cave de vinification",
    "I21": "Distillerie de whiskey",
    "G22": "Carrière",
    "F29": "Carrière",
    "G28": "Château",
}
GERMAN_NAMES = {
    "L01": "Lehmhügel",
    "L02": "Bauernhof",
    "L03": "Klosterstammhaus",
    "G41": "Brüderhaus",
}
