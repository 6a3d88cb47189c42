test('game', executable('game_test', 'rules_test.cpp', 'stage_test.cpp', 'replay_test.cpp', 'ship_test.cpp',
  'campaign_test.cpp', 'field_test.cpp', 'other_rules_test.cpp', 'phase_end_test.cpp',
  'dialogue_test.cpp', 'scorekeeping_test.cpp', 'ship_tasks_test.cpp',
  dependencies: [test_deps, app_dep, program_dep], override_options: test_options), env: test_env, depends: programs)
test('kept sources', executable('kept_sources_test', 'kept_sources_test.cpp',
  cpp_args: get_option('window') ? ['-DARGAND_HAS_WINDOW'] : [],
  dependencies: [test_deps, app_dep, program_dep], override_options: test_options),
  env: test_env, depends: programs, timeout: 900)
