"""The rules, one job to a file. Only these change the world."""
