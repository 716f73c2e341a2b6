"""Each module has `VIEWS`: pages by their paths. Those under /floor need a paired phone."""
