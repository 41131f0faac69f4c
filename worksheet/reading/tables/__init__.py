"""From the bytes of a file or a paste to rows of text."""
