"""The city as people tell it: names, kinds and stories, none of which a rule reads."""
