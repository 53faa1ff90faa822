"""A match with its players: undo, the AI's worker process, saves and settings."""
