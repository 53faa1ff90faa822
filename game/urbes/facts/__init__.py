"""Tables, names, geometry and arithmetic that no move changes."""
