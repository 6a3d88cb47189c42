world_tests = files('body_test.cpp', 'fade_test.cpp', 'time_stop_test.cpp',
  'culling_property_test.cpp', 'field_test.cpp', 'hit_property_test.cpp', 'laser_test.cpp', 'limits_test.cpp',
  'player_test.cpp', 'selection_test.cpp', 'targets_test.cpp', 'world_test.cpp')

world_tests += files('laser_handle_test.cpp', 'laser_property_test.cpp', 'shaped_laser_test.cpp')

# It replaces operator new, as the sanitizers do.
if get_option('b_sanitize') == 'none'
  world_tests += files('allocation_test.cpp')
endif
world_tests += files('screen_test.cpp')

world_test = executable('world', world_tests, dependencies: test_deps, override_options: test_options)
test('world', world_test, args: '~[threads]', env: test_env, timeout: 300)
test('arena', executable('arena_test', 'arena_test.cpp', '../../docs/embedding/arena.cpp',
  dependencies: [core_dep, catch2_dep], include_directories: '..', override_options: test_options))
test('threads', world_test, args: '[threads]', timeout: 300)
