"""Every drawing of Civilization. None of it reads a game."""
