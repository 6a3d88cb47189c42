# What `meson install` gives to those who build on the libraries.

not_headers = run_command('find', 'argand', '-type', 'f', '!', '-name', '*.hpp', '-printf', '%P\n', check: true)
install_subdir('argand',
  install_dir: get_option('includedir'),
  exclude_files: not_headers.stdout().strip().split('\n'),
  exclude_directories: get_option('window') ? [] : ['render'])

# The user's compiler may not be ours, so it gets the flags of both. Each accepts the other's.
pkgconfig = import('pkgconfig')
pkgconfig.generate(name: 'Argand core', filebase: 'argand-core',
  description: 'A deterministic danmaku simulation in C++',
  libraries: ['-L${libdir}', '-largand-core'],
  extra_cflags: ['-ffp-contract=off', '-frounding-math', '-fno-tree-vectorize'])
pkgconfig.generate(name: 'Argand', filebase: 'argand',
  description: 'The simulation with its shmup rules, replays, solver, matchers and BulletML',
  libraries: ['-L${libdir}', '-largand'],
  requires: 'argand-core')
if get_option('window')
  pkgconfig.generate(name: 'Argand renderer', filebase: 'argand-render',
    description: 'Draws an Argand world with OpenGL',
    libraries: ['-L${libdir}', '-largand-render'],
    requires: ['argand', 'sdl2', 'epoxy', 'glm', 'fmt', 'libpng'])
endif
