analysis_deps = [test_deps, program_dep, pugixml_dep, threads_dep]

test('testing kit', executable('kit_test', 'trace_test.cpp', 'matchers_test.cpp', 'golden_test.cpp', 'laser_trace_test.cpp',
  dependencies: analysis_deps, override_options: test_options), env: test_env, depends: programs, timeout: 300)
test('solver', executable('solver_test', 'dodge_test.cpp', 'soundness_test.cpp', 'verdict_test.cpp',
  'field_test.cpp', 'findings_test.cpp', 'push_test.cpp',
  dependencies: analysis_deps, override_options: test_options), env: test_env, timeout: 600)
test('argand check', executable('check_test', 'check_test.cpp',
  dependencies: [analysis_deps, json_dep], override_options: test_options),
  env: test_env, depends: programs, timeout: 300)

proofs_test = executable('proofs_test', 'proofs_test.cpp', dependencies: [test_deps, catalogue_dep],
  override_options: test_options)
foreach difficulty : ['lunatic', 'hard', 'normal', 'easy']
  test('dodgeable on ' + difficulty, proofs_test, env: {'ARGAND_DIFFICULTY': difficulty}, suite: 'proofs', timeout: 1800)
endforeach
