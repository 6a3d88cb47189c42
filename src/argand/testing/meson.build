argand_sources += files(
  'bullet_matchers.cpp', 'dodge_matchers.cpp', 'figure_matchers.cpp', 'golden_frames.cpp', 'golden_matcher.cpp',
  'golden_reader.cpp', 'golden_recorder.cpp', 'golden_spans.cpp', 'golden_writer.cpp', 'laser_matchers.cpp', 'matcher.cpp',
  'place_matchers.cpp', 'subject.cpp', 'tested_game.cpp')
