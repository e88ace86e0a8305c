"""The nature kit: trees, bushes, rocks and ground cover."""
