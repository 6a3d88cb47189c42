player_sources += files('bindings.cpp', 'file_names.cpp', 'formats.cpp', 'history.cpp', 'journal.cpp', 'scores.cpp',
  'settings.cpp', 'store.cpp')
