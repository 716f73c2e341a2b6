"""What every layer shares: languages, formats, refusals and limits."""
