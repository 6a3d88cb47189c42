app_sources += files('list.cpp', 'new.cpp', 'new_files.cpp', 'new_game.cpp', 'program.cpp', 'progress.cpp', 'run.cpp',
  'selection.cpp', 'setup.cpp', 'test.cpp', 'trace.cpp')
headless_main = files('headless_main.cpp')
window_main = files('window_main.cpp')

# CLI11 is slow to compile and runs once, so it is optimised lightly.
parser_lib = static_library('parser', 'parse.cpp',
  include_directories: argand_includes,
  dependencies: [fmt_dep, cli11_dep],
  cpp_args: '-DARGAND_VERSION="@0@"'.format(meson.project_version()),
  override_options: ['optimization=1'])
