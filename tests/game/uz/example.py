"""The worked example: a balanced game that the farmers win on day 6."""

LAND = "place field c2 pasture b2, place farmhouse b1 windmill c1, place barn a2 lake a1"
SET_UP = f"{LAND}, deal drought, deal lightning, deal tornado"
DAYS = (
    "step pasture, get milk, step barn; step lake, get water, step farmhouse, end;"
    "take water 2, step pasture, get apple, step barn, end; step lake, get water, step barn, end",
    "lightning barn; take apple 3, take water 4, step pasture, get apple, step barn, end;"
    "step lake, get water, step barn, end; take apple 1, get egg, end; take apple 1, get egg, end",
    "drought; step lake, get honey, step barn, end; step lake, get honey, step barn, end;"
    "take egg 4, take honey 1, take honey 2, take milk 1, take water 1, take water 2,"
    "step pasture, step farmhouse, cook eggnog; step pasture, step farmhouse, end",
    "pass; step lake, get water, step barn, end; take water 1, step pasture, step field, get wheat;"
    "give honey 4, step windmill, step field, get wheat, end; step pasture, end",
    "tornado barn pasture; step lake, get water, step barn, douse; take egg 3, take wheat 3, step pasture, end; end",
    "step pasture, take wheat 2, get milk, end; take milk 1, step farmhouse, cook muffin",
)
BALANCED = {"rules": "balanced"}
HOUSE = {"six_cards": True, "prayer": True, "even_deal": True, "short_week": True}


def split(*texts):
    return [move.strip() for text in texts for move in text.replace(";", ",").split(",") if move.strip()]


def after_day(day, more=""):
    return split(SET_UP, *DAYS[:day], more)
