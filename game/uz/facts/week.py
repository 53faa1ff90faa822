"""The numbers of a week: its days, a farmer's steps and the deaths that end it."""

DAYS = 6
STEPS, GHOST_STEPS = 2, 1
DEATHS_TO_WIN = 3
