project('arena', 'cpp', default_options: ['cpp_std=c++20', 'buildtype=release'])

# An installed Argand, or else subprojects/argand.wrap.
argand = dependency('argand-core', fallback: 'argand', default_options: ['window=false'])
executable('arena', 'arena.cpp', 'draw.cpp', 'main.cpp', dependencies: [argand, dependency('sdl2', version: '>=2.0.18')])
