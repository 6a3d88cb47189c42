shell_test_deps = [test_deps, window_dep, program_dep]
test('shell', executable('shell_test', 'audio_test.cpp', 'controls_test.cpp', 'menus_test.cpp', 'pacing_test.cpp',
    'store_test.cpp', 'video_test.cpp', dependencies: shell_test_deps, override_options: test_options),
  env: test_env, timeout: 300)
test('window', executable('window_test', 'window_test.cpp',
    dependencies: shell_test_deps, override_options: test_options),
  env: test_env, depends: programs, timeout: 600)
