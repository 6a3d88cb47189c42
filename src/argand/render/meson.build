render_public_deps = [argand_dep, sdl2_dep, epoxy_dep,
  glm_dep]

render_lib = static_library('argand-render',
  files(
    'art/actor_art.cpp', 'art/boss_art.cpp', 'art/bullet_art.cpp', 'art/distance.cpp', 'art/drawing.cpp',
    'art/effect_art.cpp', 'art/font.cpp', 'art/glyphs.cpp', 'art/painter.cpp', 'art/path.cpp', 'art/player_art.cpp',
    'atlas.cpp', 'backdrop_pass.cpp', 'canvas.cpp', 'canvas_pass.cpp', 'gl_object.cpp', 'gl_window.cpp', 'image.cpp',
    'effects.cpp', 'instance.cpp', 'layers.cpp', 'lights.cpp', 'particle.cpp', 'renderer.cpp', 'ribbon.cpp', 'scene.cpp',
    'scene_bytes.cpp', 'shader.cpp', 'sprite_pass.cpp', 'staging.cpp', 'surface.cpp', 'view.cpp',
  ),
  include_directories: shader_includes,
  dependencies: [render_public_deps, fmt_dep],
  override_options: ['optimization=2'],
  install: true)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_public_deps)
