window_sources += files('camera.cpp', 'clip.cpp', 'contact_sheet.cpp', 'ffmpeg.cpp', 'footage.cpp', 'movie.cpp', 'profile.cpp',
  'render.cpp')
