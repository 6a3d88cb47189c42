test('tasks', executable('tasks', 'run_warnings_test.cpp', 'task_test.cpp',
  dependencies: test_deps, override_options: test_options), env: test_env, timeout: 300)
