# The demo game: the patterns that its campaign names, and its other sources.
demo_patterns = ['stage1', 'stage2', 'stage3', 'ending']
demo_sources = ['game', 'music']
