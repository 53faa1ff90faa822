"""The frame that all games share: bars, player cards, log, dice tray, hand-over and end screen."""
