render_public_deps = [argand_dep, sdl2_dep, epoxy_dep,
  glm_dep]

render_lib = static_library('argand-render',
  files(
    'backdrop_bytes.cpp', 'backdrop_pass.cpp', 'canvas.cpp', 'canvas_pass.cpp', 'effects.cpp',
    'gl_object.cpp', 'gl_window.cpp', 'image.cpp', 'instance.cpp', 'layers.cpp', 'lights.cpp', 'particle.cpp',
    'raster/distance.cpp', 'raster/font.cpp', 'raster/glyphs.cpp', 'raster/sprite_raster.cpp', 'renderer.cpp',
    'ribbon.cpp', 'scene.cpp', 'scene_bytes.cpp', 'scene_light.cpp', 'scene_screen.cpp', 'shader.cpp',
    'canvas_picture.cpp', 'canvas_text.cpp',
    'text/clusters.cpp', 'text/fallback.cpp', 'text/font.cpp', 'text/glyph_image.cpp', 'text/glyph_texture.cpp',
    'text/layout.cpp', 'text/stock_fonts.cpp', 'text/typeset.cpp', 'text/unicode.cpp', 'text/wrapping.cpp',
    'sprite_pass.cpp', 'surface.cpp', 'texture_atlas.cpp', 'veil_pass.cpp', 'view.cpp',
    'art_bytes.cpp', 'layer_painter.cpp', 'pose_tracker.cpp', 'scene_bodies.cpp', 'scenery_painter.cpp',
    'sheet_cell.cpp', 'sprite_table.cpp',
  ),
  include_directories: shader_includes,
  dependencies: [render_public_deps, text_deps, fmt_dep],
  override_options: ['optimization=2'],
  install: true)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_public_deps)
