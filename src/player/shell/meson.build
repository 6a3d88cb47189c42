player_sources += files('attract_mode.cpp', 'draw_menu.cpp', 'menu.cpp', 'options_menu.cpp', 'pattern_source.cpp',
  'play_screen.cpp', 'record_menus.cpp', 'recovery.cpp', 'replay_screen.cpp', 'shell.cpp', 'start_menus.cpp',
  'title_screen.cpp')
