"""From solved questions to documents, and from documents to files."""
