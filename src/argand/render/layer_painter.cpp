#include "argand/render/layer_painter.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "argand/asset_files/source.hpp"
#include "shaders.hpp"

namespace argand::render {
namespace {

// Where a length that is shown begins, in repeats of the picture. It is worked out in doubles and kept small, so that
// an hour of scrolling is as smooth as the first second. A crisp layer moves by whole pixels, or it would shimmer.
double first_repeat(double shown, double travelled, double period, double pixel, bool crisp) {
    const double from_corner = shown - travelled;
    return std::fmod(crisp ? pixel * std::floor(from_corner / pixel + 0.5) : from_corner, period) / period;
}

}  // namespace

LayerPainter::LayerPainter() : shader_(shaders::cover_vert, {shaders::layer_frag}) {}

FileStamp LayerPainter::load(const ScrollingLayer& layer) {
    Picture& picture = pictures_[layer.file];
    const FileStamp stamp = asset_stamp(layer.file);
    if (picture.size != 0 && picture.stamp == stamp) return stamp;
    Image image = load_png(layer.file);
    for (Rgba& pixel : image.pixels) pixel = pixel.premultiplied();
    store_texture(picture.texture, image.size, image.pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    picture.size = Point(image.size.width, image.size.height);
    picture.opaque = std::ranges::all_of(image.pixels, [](Rgba pixel) { return pixel.a == 255; });
    picture.has_mipmaps = false;
    return picture.stamp = stamp;
}

bool LayerPainter::is_opaque(const ScrollingLayer& layer) const {
    return layer.opacity == 1 && layer.blend == Blend::normal && pictures_.at(layer.file).opaque;
}

void LayerPainter::paint(const Surface& surface, Rect shown, const ScrollingLayer& layer, double seconds, double fade) {
    Picture& picture = pictures_.at(layer.file);
    const Point period = layer.scale * picture.size, travelled = 60 * seconds * layer.velocity;
    const Point pixel(shown.width / surface.size().width, shown.height / surface.size().height);
    bind(picture, layer.scale / pixel.real(), layer.crisp);
    shader_.use();
    shader_.set("surface", surface.size());
    shader_.set("to_pixels", Warp().over(surface.area()));
    shader_.set("shown", Rect{first_repeat(shown.x, travelled.real(), period.real(), pixel.real(), layer.crisp),
                              first_repeat(shown.y, travelled.imag(), period.imag(), pixel.imag(), layer.crisp),
                              shown.width / period.real(), shown.height / period.imag()});
    shader_.set("opacity", fade * layer.opacity);
    shader_.set("cover", layer.blend == Blend::normal ? 1.0 : 0.0);
    if (fade == 1 && is_opaque(layer)) glDisable(GL_BLEND);  // It is quicker on software OpenGL.
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glEnable(GL_BLEND);
}

// Software OpenGL pays for mipmaps on every pixel, so they are used only where the picture would sparkle without.
void LayerPainter::bind(Picture& picture, double pixels_a_texel, bool crisp) {
    bind_texture(0, picture.texture.id());
    const bool is_shrunk = pixels_a_texel < 0.49;
    if (is_shrunk && !std::exchange(picture.has_mipmaps, true)) glGenerateMipmap(GL_TEXTURE_2D);
    const GLint filter = crisp && pixels_a_texel > 0.99 ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, is_shrunk ? GL_LINEAR_MIPMAP_NEAREST : filter);
}

}  // namespace argand::render
