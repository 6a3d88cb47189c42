# What `meson install` gives to those who build on the libraries.

# The headers that the manual names, and those that they include. A test keeps the list so.
fs = import('fs')
foreach header : fs.read('public_headers.txt').strip().split('\n')
  if get_option('window') or not header.startswith('argand/render/')
    install_headers(header, subdir: fs.parent(header))
  endif
endforeach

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
    requires: ['argand', 'sdl2', 'epoxy', 'glm', 'fmt', 'libpng', 'freetype2', 'harfbuzz', 'libunibreak'])
endif
