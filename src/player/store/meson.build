player_sources += files('bindings.cpp', 'formats.cpp', 'journal.cpp', 'scores.cpp', 'settings.cpp', 'store.cpp')
