"""Tunes the reader, a small encoder that answers questions about a sentence and a call."""
