"""The gazetteer as a PDF. Importing this loads reportlab, so do it only when one is wanted."""

from game.exnovo.export.pdf.book import pdf_of
from game.exnovo.export.pdf.lines import Stencil

__all__ = ["Stencil", "pdf_of"]
