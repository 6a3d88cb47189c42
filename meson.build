project('argand', 'cpp', version: '0.1.0', license: 'MIT', meson_version: '>=0.61',
  default_options: ['buildtype=release', 'warning_level=2'])

cxx = meson.get_compiler('cpp')

# The same bits on every machine need these on the engine and on patterns alike: docs/determinism.rst.
exact_flags = ['-ffp-contract=off']
if cxx.get_id() == 'gcc'
  exact_flags += ['-frounding-math', '-fno-tree-vectorize', '-Wno-subobject-linkage']
endif
# Debian 12's Meson has no such value for cpp_std.
add_project_arguments('--std=c++23', language: 'cpp')
add_project_arguments(exact_flags, '-Wconversion', '-Wno-missing-field-initializers', '-fno-math-errno', language: 'cpp')

# Another project that pulls us in wants the libraries alone.
builds_program = not get_option('program').disable_auto_if(meson.is_subproject()).disabled()

subdir('src/dependencies')
subdir('src/argand')
if get_option('window')
  subdir('shaders')
  subdir('src/argand/render')
  meson.override_dependency('argand-render', render_dep)
endif
subdir('src')

if not builds_program
  subdir_done()
endif

gallery_patterns = []
subdir('patterns')
subdir('patterns/demo')
subdir('src/player/words')
if get_option('window')
  window_sources = []
  window_deps = [render_dep]
  subdir('src/argand/audio')
  subdir('src/player')
endif
subdir('src/app')

# They are declared here so that they lie at the top of the build folder.
installed = {'install': true, 'install_rpath': '$ORIGIN/..' / get_option('libdir')}
argand_exe = executable('argand', headless_main, dependencies: app_dep, kwargs: installed)
programs = [argand_exe]
if get_option('window')
  programs += executable('argand-window', window_main, dependencies: window_dep, kwargs: installed)
endif
alias_target('program', programs)
install_man('docs/argand.1')

subdir('tests')
