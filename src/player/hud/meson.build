player_sources += files('banners.cpp', 'bar_layout.cpp', 'column_layout.cpp', 'hud.cpp', 'picture.cpp', 'popups.cpp',
  'session_view.cpp', 'soundtrack.cpp', 'staging.cpp', 'style.cpp')
