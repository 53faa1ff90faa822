"""A city as SVG, PDF, Markdown, JSON, a web page and an Obsidian vault."""
