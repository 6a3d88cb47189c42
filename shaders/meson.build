# Each file becomes a string in shaders.hpp: sprite.vert is `shaders::sprite_vert`.
fs = import('fs')
shader_texts = []
foreach file : [
  'common.glsl', 'crisp.glsl', 'sprite.vert', 'sprite.frag', 'cover.vert', 'scenery.glsl', 'scenery.frag', 'layer.frag', 'backdrop.frag',
  'mark.vert', 'picture.frag', 'box.frag', 'arc.frag', 'glyph.frag', 'icon.frag',
  'light.vert', 'light.frag', 'veil.frag',
  'gui.vert', 'gui.frag',
]
  shader_texts += 'inline constexpr Source @0@{"@1@", R"glsl(@2@)glsl"};'.format(
    fs.name(file).underscorify(), file, fs.read(file))
endforeach

configure_file(input: 'shaders.hpp.in', output: 'shaders.hpp', configuration: {'shaders': '\n'.join(shader_texts)})
shader_includes = include_directories('.')
