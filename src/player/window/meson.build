player_sources += files('clock.cpp', 'controls.cpp', 'desktop.cpp', 'display.cpp', 'gamepads.cpp', 'hints.cpp',
  'placement.cpp')
