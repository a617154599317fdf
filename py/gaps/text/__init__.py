"""Every sentence, and its translations."""
