core_sources += files('actor_control.cpp', 'beam_laser.cpp', 'body.cpp', 'context.cpp', 'groups.cpp', 'laser.cpp',
  'laser_store.cpp', 'laser_store_frame.cpp', 'params.cpp', 'ribbon_laser.cpp', 'selection.cpp', 'setup.cpp',
  'targets.cpp', 'world.cpp', 'world_state.cpp')
