"""One module for each subcommand of `tdapp`."""
