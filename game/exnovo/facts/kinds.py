"""What an element may be shown as. Kinds are annotations (X4): no rule reads them."""

STYLES = ("northern", "southern", "desert", "future")

GEOGRAPHIES = dict(
    enumerate(
        (
            "mountains",
            "plateau",
            "valley",
            "forest",
            "hills",
            "inland",
            "river",
            "coast",
            "peninsula",
            "island",
            "strange",
        ),
        2,
    )
)
"""X8: the lie of the land, by the first founding roll."""

WATERS = ("sea", "lake", "river")
TERRAIN_KINDS = (
    *WATERS,
    *("woods", "hills", "mountains", "plateau", "volcano", "caves", "wetland", "depression", "trench", "barrens"),
    *("fields", "strange"),
)

DISTRICT_KINDS = (
    *("homes", "market", "workshops", "harbour", "mansions", "temples", "scholars", "garrison", "gardens"),
    *("foreign", "pleasure", "farms", "makeshift"),
)

LANDMARK_KINDS = (
    *("road", "wall", "canal", "aqueduct", "bridge", "gate", "castle", "tower", "barracks", "prison"),
    *("palace", "hall", "court", "temple", "shrine", "cemetery", "monument", "statue", "fountain", "park"),
    *("market", "warehouse", "inn", "workshop", "mill", "mine", "farm", "docks", "lighthouse", "theatre"),
    *("arena", "library", "observatory", "hospital", "baths", "camp", "stones", "tree", "ruins", "scars"),
)

RESOURCE_KINDS = (
    *("grain", "fruit", "livestock", "fish", "game", "timber", "stone", "ore", "gems", "salt", "water"),
    *("cloth", "crafts", "trade", "arms", "lore", "relics", "art"),
)

SYMBOLS = (
    *("key", "bell", "fish", "crown", "tower", "sword", "anchor", "wheat", "hammer", "eye", "flame", "tree"),
    *("coin", "book", "bird", "wave"),
)
FACTION_COLOURS = (
    *("#5b3578", "#1d5058", "#7a4f1c", "#9c2f2a", "#27508a", "#3d6b2f", "#b0641a", "#33302e", "#96356a"),
    *("#2f7f86", "#6b6a22", "#55607a"),
)

LINES = ("river", "trench", "road", "wall", "canal", "aqueduct")
"""The kinds whose shape is a line. Other terrain has an outline, and other landmarks stand on a spot."""

KINDS = {
    "terrain": TERRAIN_KINDS,
    "landmark": LANDMARK_KINDS,
    "resource": RESOURCE_KINDS,
    "district": DISTRICT_KINDS,
    "faction": SYMBOLS,
}
