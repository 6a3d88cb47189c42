app_tests = executable('app_tests', 'cache_test.cpp', 'commands_test.cpp', 'compiler_choice_test.cpp',
  'guard_test.cpp', 'loader_test.cpp', 'platform_test.cpp', 'portability_test.cpp',
  dependencies: [test_deps, app_dep, program_dep], override_options: test_options)
test('program', app_tests, env: test_env, depends: programs, timeout: 600)
mistake_tests = executable('mistake_tests', 'errors_test.cpp', 'warnings_test.cpp',
  dependencies: [test_deps, app_dep, program_dep], override_options: test_options)
test('mistakes', mistake_tests, env: test_env, depends: programs, timeout: 600)
compiler_tests = executable('compiler_tests', 'any_compiler_test.cpp',
  dependencies: [test_deps, catalogue_dep, program_dep], override_options: test_options)
test('compiler', compiler_tests, env: test_env, depends: programs, timeout: 600)
folder_tests = executable('folder_tests', 'folder_test.cpp', 'new_game_test.cpp',
  dependencies: [test_deps, app_dep, program_dep], override_options: test_options)
test('game folders', folder_tests, env: test_env, depends: programs, timeout: 900)
test('game tutorial', find_program('follow_game_tutorial'), args: [argand_exe, files('../../docs/game_tutorial.rst')],
  env: test_env, depends: programs, timeout: 300)

if get_option('window')
  workbench_tests = executable('workbench_tests',
    builds_workbench ? ['hearing_test.cpp', 'model_test.cpp', 'view_test.cpp'] : 'no_workbench_test.cpp',
    dependencies: [test_deps, window_dep, program_dep], override_options: test_options)
  test('workbench', workbench_tests, env: test_env, depends: programs, timeout: 600)
  footage_tests = executable('footage_tests', 'footage_test.cpp', 'game_window_test.cpp',
    dependencies: [test_deps, window_dep, program_dep], override_options: test_options)
  test('footage', footage_tests, env: test_env, depends: programs, timeout: 300)
endif
