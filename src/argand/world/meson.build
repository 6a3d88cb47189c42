argand_sources += files(
  'beam_laser.cpp', 'body.cpp', 'context.cpp', 'groups.cpp', 'laser.cpp', 'lasers.cpp', 'lasers_frame.cpp', 'params.cpp',
  'ribbon_laser.cpp', 'selection.cpp', 'targets.cpp', 'world.cpp')
