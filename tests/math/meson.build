test('math', executable('math', 'std_math_test.cpp', 'math_test.cpp', 'shapes_test.cpp',
  dependencies: test_deps, override_options: test_options), env: test_env, timeout: 300)
