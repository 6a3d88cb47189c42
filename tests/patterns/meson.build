test('patterns', executable('patterns_test', 'gallery_test.cpp', 'shapes_test.cpp', 'motion_test.cpp', 'stories_test.cpp',
  'effects_test.cpp', dependencies: [test_deps, catalogue_dep], override_options: test_options), env: test_env, timeout: 300)

# The pages are looked for on every build, so that a new one cannot be forgotten. They compile only when they change.
snippets = custom_target(output: 'snippets.cpp', capture: true, build_always_stale: true,
  command: ['sh', '-c', 'cd "$0" && tools/snippets $(find README.rst docs -name "*.rst" | sort)', meson.project_source_root()])
test('docs', executable('docs_test', snippets, dependencies: test_deps, override_options: test_options,
  cpp_args: ['-Wno-unused', '-Wno-unused-parameter', '-Wno-return-type']),
  env: test_env, workdir: meson.current_build_dir())

demo_test = executable('demo_test', 'demo_test.cpp', dependencies: [test_deps, app_dep], override_options: test_options)
test('demo', demo_test, args: '~[proofs]', env: test_env, timeout: 600)
test('dodgeable by every ship', demo_test, args: '[proofs]', suite: 'proofs', timeout: 1800)
