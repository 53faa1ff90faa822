"""The map of a city, described once as shapes and labels. The screen and every export are drawn from it."""
