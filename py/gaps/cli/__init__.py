"""The `gaps` command, the site's build and the deal generator. Not sent to the browser."""
