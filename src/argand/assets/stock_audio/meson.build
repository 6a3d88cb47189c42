argand_sources += files('sounds.cpp', 'themes.cpp')
