core_sources += files('count.cpp', 'digest.cpp', 'error.cpp', 'warning_log.cpp')
