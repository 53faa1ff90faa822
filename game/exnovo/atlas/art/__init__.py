"""The small pictures that stand on the map. Each is about 100 units wide, with its foot at the origin."""
