"""Printable PDFs, from the same pictures and cards as the page."""
