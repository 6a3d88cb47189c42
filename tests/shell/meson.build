# This links all of the player and nothing of src/app, as a packed game does.
test('shell', executable('shell_test', 'controls_test.cpp', 'games_test.cpp', 'journal_test.cpp', 'menus_test.cpp',
    'pacing_test.cpp', 'saves_test.cpp', 'slow_motion_test.cpp', 'store_test.cpp', 'video_test.cpp',
    dependencies: [test_deps, player_dep, program_dep], link_whole: player_lib, override_options: test_options),
  env: test_env, timeout: 300)
test('window', executable('window_test', 'recovery_test.cpp', 'window_test.cpp',
    dependencies: [test_deps, player_dep, program_dep], override_options: test_options),
  env: test_env, depends: programs, timeout: 900)
test('audio', executable('audio_test', 'audio_test.cpp', 'audio_files_test.cpp', 'streaming_test.cpp',
    dependencies: [test_deps, audio_dep, program_dep], override_options: test_options),
  env: test_env, timeout: 300)
