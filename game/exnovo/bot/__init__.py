"""The AI."""
