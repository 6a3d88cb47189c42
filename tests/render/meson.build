render_test = executable('render_test',
  'asset_test.cpp', 'export_test.cpp', 'field_test.cpp',
  'laser_and_sheet_test.cpp', 'png_test.cpp', 'renderer_test.cpp', 'screen_test.cpp', 'sprite_test.cpp',
  link_with: static_library('studio', 'studio.cpp', dependencies: [test_deps, render_dep], override_options: ['optimization=2']),
  dependencies: [test_deps, render_dep, program_dep, catalogue_dep, png_dep], override_options: test_options)
test('render', render_test, env: test_env, depends: programs, timeout: 300)
