"""The screen in words, for a screen reader. Nothing here runs unless one is listening."""
