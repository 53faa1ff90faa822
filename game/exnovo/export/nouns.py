"""What the gazetteer calls each kind."""

from game.exnovo.story.english import with_article

DENSITIES = ("thinly settled", "closely built", "teeming")
SETTINGS = {
    "mountains": "in the mountains",
    "plateau": "on a plateau",
    "valley": "in a valley",
    "forest": "in a forest",
    "hills": "among hills",
    "inland": "in open country",
    "river": "on a great river",
    "coast": "on the coast",
    "peninsula": "on a peninsula",
    "island": "on an island",
    "strange": "in strange country",
}
_QUARTERS = {
    "homes": "a quarter of homes",
    "workshops": "a quarter of workshops",
    "mansions": "a quarter of great houses",
    "temples": "a temple quarter",
    "scholars": "a scholars’ quarter",
    "gardens": "a garden quarter",
    "foreign": "a foreigners’ quarter",
    "farms": "a farming quarter",
}
_NOUNS = {
    "sea": "open water",
    "strange": "strange country",
    "stones": "standing stones",
    "tree": "a great tree",
    "scars": "scarred ground",
    **{kind: kind for kind in ("woods", "hills", "mountains", "caves", "barrens", "fields")},
    **{kind: kind for kind in ("barracks", "docks", "baths", "ruins")},
}
_TRADES = {
    "grain": "cropland",
    "fruit": "plantations",
    "livestock": "stock farms",
    "fish": "a fishery",
    "game": "hunting grounds",
    "stone": "a quarry",
    "ore": "ore workings",
    "gems": "gem diggings",
    "water": "a water supply",
    "crafts": "workshops",
    "trade": "a place of trade",
    "arms": "a place of arms",
    "lore": "a seat of learning",
    "relics": "a place of pilgrimage",
    "art": "a home of the arts",
}


def noun(kind: str) -> str:
    return _NOUNS.get(kind) or with_article(kind)


def quarter_noun(kind: str) -> str:
    return _QUARTERS.get(kind) or with_article(f"{kind} quarter")


def trade_noun(kind: str) -> str:
    return _TRADES.get(kind, f"{kind} works")


def lost_noun(sort: str, kind: str) -> str:
    if kind == "ruins":
        return "something that was a ruin already"
    return {"district": quarter_noun, "resource": trade_noun}.get(sort, noun)(kind or "place")
