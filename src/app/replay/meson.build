app_sources += files('data_files.cpp', 'differences.cpp', 'open.cpp', 'patterns.cpp', 'player.cpp', 'recorder.cpp',
  'verify.cpp')
