determinism_test = executable('determinism_test', 'determinism_test.cpp', 'soak_test.cpp',
  dependencies: [test_deps, app_dep, hwy_dep], override_options: test_options)
# In two halves, for two cores.
test('determinism', determinism_test, args: '~[soak]~[replays]', env: test_env, timeout: 900,
  suite: 'gallery', priority: 1)
test('determinism', determinism_test, args: '[replays]', env: test_env, timeout: 900, suite: 'replays', priority: 1)

# A sanitizer's heap is not the one that the soak measures.
if get_option('b_sanitize') == 'none'
  test('soak', determinism_test, args: '[soak]', env: test_env, timeout: 900)
endif
