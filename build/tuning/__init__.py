"""Tuning the hard AIs by self-play, and trying them against their earlier selves and against simple plans."""
