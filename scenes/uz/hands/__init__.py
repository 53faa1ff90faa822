"""Gestures, turned into moves."""
