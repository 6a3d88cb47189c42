# Catch2 3 has a pkg-config file that brings main(); Catch2 2 has only the library, since 2.13.4.
catch2_dep = dependency('catch2-with-main', method: 'pkg-config', include_type: 'system', required: false)
if not catch2_dep.found()
  catch2_dep = cxx.find_library('Catch2WithMain', required: get_option('tests'))
endif
if get_option('tests').disabled() or not catch2_dep.found()
  subdir_done()
endif

test_deps = [argand_dep, catch2_dep, fmt_dep, declare_dependency(include_directories: '.')]
# Optimising Catch2's macros takes far longer than running them.
test_options = ['optimization=0']
test_env = {'ARGAND': argand_exe.full_path(), 'ARGAND_SOURCE': meson.project_source_root(),
  'XDG_DATA_HOME': meson.current_build_dir() / 'data',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(meson.current_source_dir() / 'leaks.supp')}
program_lib = static_library('program', 'app/program.cpp', dependencies: argand_dep, override_options: test_options)
program_dep = declare_dependency(link_with: program_lib, include_directories: '.')

foreach part : ['architecture', 'math', 'tasks', 'bullets', 'world', 'assets', 'patterns', 'determinism', 'game', 'analysis', 'bulletml', 'app', 'package']
  subdir(part)
endforeach
if get_option('window')
  subdir('render')
  subdir('shell')
  subdir('text')
endif
subdir('bench')
subdir('fuzz')
