"""Drawings, which know nothing of the position."""
