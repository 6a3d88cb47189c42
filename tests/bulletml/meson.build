# libBulletML is the outside reference. Its header is not looked for: Meson would remember a miss after it is installed.
libbulletml_dep = cxx.find_library('bulletml', required: get_option('tests'))
if not libbulletml_dep.found()
  subdir_done()
endif

# Optimised, unlike the tests: it visits every bullet on every frame, and the benchmark times it.
bulletml_reference_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library('bulletml_reference', 'reference.cpp', 'comparison.cpp',
    dependencies: [argand_dep, fmt_dep, libbulletml_dep]))

test('bulletml',
  executable('bulletml_test',
    'command_test.cpp', 'corpus_test.cpp', 'input_test.cpp', 'language_test.cpp', 'task_test.cpp',
    dependencies: [test_deps, program_dep, bulletml_reference_dep], override_options: test_options),
  env: test_env, depends: programs, timeout: 600)
