core_sources += files('digest.cpp', 'error.cpp')
