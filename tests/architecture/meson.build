test('architecture', executable('architecture_test', 'boundary_test.cpp', 'layers_test.cpp',
  dependencies: test_deps, override_options: ['optimization=1']), env: test_env, timeout: 120)
