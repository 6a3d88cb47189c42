test('assets', executable('assets_test', 'atlas_test.cpp', 'files_test.cpp', 'shot_data_test.cpp', 'sprite_test.cpp',
  dependencies: test_deps, override_options: test_options), env: test_env, timeout: 300)
