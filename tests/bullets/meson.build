test('bullets', executable('bullets', 'collision_test.cpp', 'doze_test.cpp', 'follow_test.cpp', 'model_test.cpp', 'motion_test.cpp', 'pool_test.cpp',
  'steps_test.cpp', 'type_test.cpp',
  dependencies: [test_deps, hwy_dep], override_options: test_options), env: test_env, timeout: 300)
