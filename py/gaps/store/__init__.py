"""What is kept: keys, the schema of each format, migrations, exports and links."""
