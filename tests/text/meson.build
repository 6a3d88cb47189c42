test('text', executable('text_test', 'drawing_test.cpp', 'language_test.cpp', 'layout_test.cpp', 'phrases_test.cpp', 'picture_test.cpp',
    '../render/studio.cpp',
    dependencies: [test_deps, player_dep, program_dep, png_dep], override_options: test_options),
  env: test_env, timeout: 120)
