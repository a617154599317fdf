"""One dialog each, its Python beside its HTML. None of it needs a browser."""
