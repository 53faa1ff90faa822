"""Civilization: Rob's Rules, a house variant of Glenn Drover's board game: from two settlers to tanks."""
