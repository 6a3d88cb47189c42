# The stock sprites, particles and backdrops. Each .glsl file becomes a string in glsl.hpp: tide.glsl is `tide_glsl`.
stock_glsl = []
foreach name : ['plane', 'roses', 'tide', 'lattice', 'nebula', 'spell']
  stock_glsl += 'inline constexpr const char* @0@_glsl = R"glsl(@1@)glsl";'.format(name, import('fs').read(name + '.glsl'))
endforeach
configure_file(input: 'glsl.hpp.in', output: 'glsl.hpp', configuration: {'texts': '\n'.join(stock_glsl)})

argand_sources += files('../sprite_path.cpp', 'actors.cpp', 'backdrops.cpp', 'bosses.cpp', 'bullets.cpp', 'effects.cpp',
  'player.cpp')
