"""What is shown over the pages: questions, messages, preferences and file choosers."""
