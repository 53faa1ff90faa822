"""The toolkit: scene stack, theme, text, widgets, ink and paper, motion and sound. It knows no game."""
