"""The gazetteer as a PDF. Importing this loads reportlab, so do it only when one is wanted."""

from game.exnovo.export.pdf.document import pdf_of
from game.exnovo.export.pdf.text_writer import TextBitmap

__all__ = ["TextBitmap", "pdf_of"]
