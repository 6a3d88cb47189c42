# The stock sprites and backdrops.
