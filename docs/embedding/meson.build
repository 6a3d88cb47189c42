project('arena', 'cpp', default_options: ['buildtype=release'])
add_project_arguments('--std=c++23', language: 'cpp')

# An installed Argand, or else subprojects/argand.wrap.
argand = dependency('argand-core', fallback: 'argand', default_options: ['window=false'])
executable('arena', 'arena.cpp', 'draw.cpp', 'main.cpp', dependencies: [argand, dependency('sdl2', version: '>=2.0.18')])
