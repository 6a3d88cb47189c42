window_sources += files('mixer.cpp', 'notation.cpp', 'sounds.cpp', 'speaker.cpp', 'themes.cpp', 'voice.cpp')
