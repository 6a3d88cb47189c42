argand_sources += files(
  'anchors.cpp', 'attendant.cpp', 'attendant_steps.cpp', 'block_pass.cpp', 'builtin_types.cpp', 'collisions.cpp',
  'color.cpp', 'edges.cpp', 'motion.cpp', 'move.cpp', 'pool.cpp', 'pool_ahead.cpp', 'pool_frame.cpp', 'pool_look.cpp',
  'pool_motion.cpp', 'pool_threads.cpp',
  'reach.cpp', 'records.cpp', 'rows.cpp', 'scripts.cpp', 'tables.cpp', 'target_grid.cpp', 'type.cpp')
argand_private_deps += tbb_dep

# Highway includes this file again for each target, so it cannot share a unity file with others.
kernels_lib = static_library('kernels', 'kernels.cpp', include_directories: '../..', implicit_include_directories: false,
  dependencies: hwy_dep, pic: true, override_options: ['unity=off'])
argand_private_deps += declare_dependency(link_with: kernels_lib)
