"""Tables, geometry and arithmetic that no move changes."""
