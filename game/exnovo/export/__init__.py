"""A city as SVG, PDF, Markdown and JSON."""
