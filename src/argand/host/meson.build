argand_sources += files('guard.cpp', 'warnings.cpp')
