window_sources += files('author_patterns.cpp', 'commands.cpp', 'recover.cpp')
