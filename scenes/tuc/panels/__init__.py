"""What lies on the table, painted from the position."""
