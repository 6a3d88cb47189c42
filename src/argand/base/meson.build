core_sources += files('count.cpp', 'digest.cpp', 'error.cpp', 'interned.cpp', 'near_names.cpp', 'warning_log.cpp')
