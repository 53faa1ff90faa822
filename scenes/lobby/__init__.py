"""Before and between games: the shelf, set-up, saved games, settings, the rules reader and the credits."""
