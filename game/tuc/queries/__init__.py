"""What a board may ask of a position. Nothing here changes it."""
