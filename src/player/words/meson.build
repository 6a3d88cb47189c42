player_sources += files('language.cpp', 'words.cpp')
