"""Commands that draw without a window."""
