"""All that is seen or heard. It decides no rule."""
