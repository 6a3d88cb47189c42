core_sources += files('arena.cpp', 'scheduler.cpp', 'task.cpp')
