player_sources += files('banners.cpp', 'bar_layout.cpp', 'column_layout.cpp', 'cut_ins.cpp', 'dialogue_box.cpp',
  'field_text.cpp', 'hud.cpp', 'picture.cpp', 'popups.cpp', 'text_block.cpp',
  'session_view.cpp', 'soundtrack.cpp', 'staging.cpp', 'style.cpp')
