window_sources += files('attract.cpp', 'menu.cpp', 'menu_look.cpp', 'options.cpp', 'records.cpp', 'run.cpp',
  'shell.cpp', 'start.cpp', 'title.cpp', 'watch.cpp')
