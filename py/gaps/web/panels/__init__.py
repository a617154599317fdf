"""One module for each dialog. A control names its handler in `data-do`: see `web.commands`."""
