core_sources += files('actor_control.cpp', 'body.cpp', 'context.cpp', 'detached_emitters.cpp', 'groups.cpp', 'params.cpp',
  'player_handle.cpp', 'screen.cpp', 'selection.cpp', 'setup.cpp', 'targets.cpp', 'time_stop.cpp', 'world.cpp',
  'world_state.cpp')

core_sources += files('beam_laser.cpp', 'laser.cpp', 'laser_selection.cpp', 'laser_store.cpp', 'laser_store_births.cpp',
  'laser_store_frame.cpp', 'lasers.cpp', 'ribbon_laser.cpp', 'shaped_laser.cpp', 'shaped_laser_hits.cpp')
