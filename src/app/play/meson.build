window_sources += files('commands.cpp', 'crash_recorder.cpp')
