"""The AI. It prices everything in gold, and plans a whole stage at a time."""
