# Every call to the operating system. The headers include none of its own, so a port replaces only the sources.
core_sources += files('file_reading.cpp')
argand_sources += files('channel.cpp', 'crashes.cpp', 'environment.cpp', 'files.cpp', 'folders.cpp', 'handle.cpp',
  'font_files.cpp',
  'interrupts.cpp', 'library.cpp', 'locks.cpp', 'pipe.cpp', 'process.cpp', 'terminal.cpp')
