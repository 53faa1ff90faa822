"""The rules' prices, points and limits, for the systems and for the sentences that quote them."""

START_GOLD, START_SETTLERS, START_SWORDSMEN = 20, 2, 2
"""C10."""
OCEANIC_TECHS = 2
"""C21: with this many techs a seat's fleets are oceanic."""
BOARDING_POINTS = 1
"""C24: to board, and again to land."""
DECK = 2
"""C26: the aircraft that one Battleship keeps."""
PARLEY_JOINS = 3
"""C40: the least roll on which a minor civilization joins."""
MONOPOLY = {3: 20, 4: 40, 5: 80}
"""C44: the gold for holding a resource so many times."""
AIRCRAFT_PRICE, UPGRADE_PRICE, FIRST_TECH_PRICE, TECH_PRICE_STEP = 40, 5, 10, 5
"""C47."""
GROWTH_PRICES = {1: 5, 2: 10, 3: 20}
"""C47: by the size before."""
TECHS_AN_ERA = 3
"""C52."""
SIZE_POINTS, TECH_POINTS, WONDER_POINTS = 1, 2, 3
"""C58."""
UNDERDOG_GAP = 5
"""C59: the points behind that are worth 1 in a duel."""
FINALE_ROUNDS = 5
"""C62."""
