core_sources += files('anchors.cpp', 'block_pass.cpp', 'body_update.cpp', 'body_update_steps.cpp', 'collisions.cpp',
  'color.cpp', 'edges.cpp', 'motion.cpp', 'motion_to_move.cpp', 'move.cpp', 'pool.cpp', 'pool_ahead.cpp',
  'pool_births.cpp', 'pool_frame.cpp', 'pool_look.cpp', 'pool_motion.cpp', 'pool_pause.cpp', 'pool_threads.cpp',
  'pool_tweens.cpp', 'reach.cpp', 'records.cpp', 'rows.cpp', 'sprite.cpp', 'step_programs.cpp', 'tables.cpp', 'target_grid.cpp', 'type.cpp')
core_private_deps += tbb_dep

# Highway includes this file again for each target, so it cannot share a unity file with others.
kernels_lib = static_library('kernels', 'kernels.cpp', include_directories: '../..', implicit_include_directories: false,
  dependencies: hwy_dep, pic: true, override_options: ['unity=off'])
core_private_deps += declare_dependency(link_with: kernels_lib)
