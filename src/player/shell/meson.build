player_sources += files('attract_mode.cpp', 'card_recorder.cpp', 'choice_items.cpp', 'draw_menu.cpp',
  'game_options.cpp', 'history_menu.cpp', 'menu.cpp', 'options_menu.cpp', 'pattern_source.cpp', 'play_screen.cpp',
  'record_menus.cpp', 'recovery.cpp', 'replay_screen.cpp', 'shell.cpp', 'ship_menu.cpp', 'start_menus.cpp',
  'title_screen.cpp')
