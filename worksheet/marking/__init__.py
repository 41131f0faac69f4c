"""From a student's answers to verdicts and marks."""
