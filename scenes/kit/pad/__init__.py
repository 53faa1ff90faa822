"""Gamepads. Their buttons stand for keys, so a scene that works by keyboard works by pad."""
