"""Civilization in words."""
