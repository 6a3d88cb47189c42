window_sources += files('banners.cpp', 'hud.cpp', 'picture.cpp', 'popups.cpp', 'session_view.cpp', 'soundtrack.cpp',
  'style.cpp')
