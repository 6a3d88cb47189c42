studio_lib = static_library('studio', 'studio.cpp', dependencies: [test_deps, render_dep],
  override_options: ['optimization=2'])

render_test = executable('render_test',
  'asset_test.cpp', 'export_test.cpp', 'field_test.cpp',
  'laser_and_sheet_test.cpp', 'png_test.cpp', 'renderer_test.cpp', 'screen_test.cpp', 'sprite_test.cpp',
  link_with: studio_lib,
  dependencies: [test_deps, render_dep, program_dep, catalogue_dep, png_dep], override_options: test_options)
test('render', render_test, env: test_env, depends: programs, timeout: 300)

# A program of its own, since it leaves backdrops whose files are gone.
pictures_test = executable('pictures_test', 'animation_test.cpp', 'backdrop_files_test.cpp', 'staging_test.cpp',
  link_with: studio_lib, dependencies: [test_deps, player_dep, program_dep], override_options: test_options)
test('drawn pictures', pictures_test, env: test_env, timeout: 120)
