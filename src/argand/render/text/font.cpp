#include "argand/render/text/font.hpp"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "argand/base/error.hpp"
#include "argand/render/text/harfbuzz.hpp"

namespace argand::render {
namespace {

constexpr FT_Pos subpixels = 64, max_glyph_side = 1000;
constexpr double fixed_one = 65536;

FT_Pos to_subpixels(double pixels) { return std::lround(pixels * subpixels); }

// Level strokes gain less than upright ones, or those of a dense ideograph would run together.
void restyle(FT_Outline& outline, const GlyphManner& manner, double capital) {
    const double widening = manner.bold ? bold_widening * capital : 0;
    if (manner.bold) FT_Outline_EmboldenXY(&outline, to_subpixels(widening), to_subpixels(0.6 * widening));
    const FT_Matrix lean{0x10000, std::lround(italic_slant * fixed_one), 0, 0x10000};
    if (manner.italic) FT_Outline_Transform(&outline, &lean);
    const double recentring = widening / 2 + (manner.italic ? italic_slant * capital / 2 : 0);
    FT_Outline_Translate(&outline, to_subpixels(manner.shift - recentring), 0);
}

GlyphImage fill_outline(FT_Library library, FT_Outline& outline) {
    FT_BBox box;
    FT_Outline_Get_CBox(&outline, &box);
    const FT_Pos left = box.xMin >> 6, bottom = box.yMin >> 6, right = (box.xMax >> 6) + 1, top = (box.yMax >> 6) + 1;
    if (outline.n_points == 0 || std::max(right - left, top - bottom) > max_glyph_side) return {};
    const Extent size{static_cast<int>(right - left), static_cast<int>(top - bottom)};
    GlyphImage image{
        size, {static_cast<double>(left), static_cast<double>(-top)}, std::vector<std::uint8_t>(size.count())};
    const FT_Bitmap target{.rows = static_cast<unsigned>(size.height),
                           .width = static_cast<unsigned>(size.width),
                           .pitch = size.width,
                           .buffer = image.levels.data(),
                           .num_grays = 256,
                           .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(&outline, -left * subpixels, -bottom * subpixels);
    FT_Outline_Get_Bitmap(library, &outline, &target);
    return image;
}

}  // namespace

// Each has a library of its own, since one must not be shared between threads.
struct Font::Handles {
    Blob blob;
    Owned<hb_font_t, hb_font_destroy> shaper;
    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    FT_Face face = nullptr;  // The library frees it.
};

Font::Font(std::shared_ptr<const std::string> bytes) : bytes_(std::move(bytes)) {
    open(hb_blob_create(bytes_->data(), static_cast<unsigned>(bytes_->size()), HB_MEMORY_MODE_READONLY, nullptr,
                        nullptr));
}

Font::Font(const std::filesystem::path& file) { open(hb_blob_create_from_file(file.string().c_str())); }

Font::~Font() = default;

void Font::open(hb_blob_t* blob) {
    static std::atomic<int> opened = 0;
    serial_ = ++opened;
    handles_ = std::make_unique<Handles>(Handles{.blob = Blob(blob)});
    unsigned size = 0;
    const auto* bytes = reinterpret_cast<const FT_Byte*>(hb_blob_get_data(blob, &size));
    FT_Library library = nullptr;
    FT_Error failure = FT_Init_FreeType(&library);
    handles_->library.reset(library);
    if (!failure) failure = FT_New_Memory_Face(library, bytes, size, 0, &handles_->face);
    if (failure) throw Error(fmt::format("it is damaged: FreeType refuses it with error 0x{:02X}", failure));
    if (!FT_IS_SCALABLE(handles_->face)) throw Error("it has no outlines, and a font of bitmaps cannot be scaled");
    const Owned<hb_face_t, hb_face_destroy> face(hb_face_create(blob, 0));
    const Owned<hb_set_t, hb_set_destroy> mapped(hb_set_create());
    hb_face_collect_unicodes(face.get(), mapped.get());
    if (hb_set_is_empty(mapped.get())) throw Error("its table \"cmap\" has no Unicode characters");
    handles_->shaper.reset(hb_font_create(face.get()));
    choose_regular_weight();
    measure_capitals();
}

// The default weight of many a variable font is its thinnest.
void Font::choose_regular_weight() {
    const hb_variation_t regular{HB_TAG('w', 'g', 'h', 't'), 400};
    hb_font_set_variations(shaper(), &regular, 1);
    unsigned count = 0;
    const int* chosen = hb_font_get_var_coords_normalized(shaper(), &count);
    std::vector<FT_Fixed> axes(chosen, chosen + count);
    for (FT_Fixed& axis : axes) axis *= 4;  // From 14 bits of fraction to 16.
    if (count > 0) FT_Set_Var_Blend_Coordinates(handles_->face, count, axes.data());
}

void Font::measure_capitals() {
    const double em = hb_face_get_upem(hb_font_get_face(shaper()));
    hb_codepoint_t glyph = 0;
    hb_glyph_extents_t extents{};
    if (hb_font_get_nominal_glyph(shaper(), 'H', &glyph) && hb_font_get_glyph_extents(shaper(), glyph, &extents) &&
        extents.y_bearing > 0)
        capital_ems_ = std::clamp(extents.y_bearing / em, 0.3, 1.2);
    capital_units_ = capital_ems_ * em;
}

hb_font_t* Font::shaper() const { return handles_->shaper.get(); }

bool Font::has(char32_t code) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = known_.try_emplace(code);
    if (hb_codepoint_t glyph = 0; is_new)
        entry->second = hb_font_get_nominal_glyph(shaper(), code, &glyph) &&
                        FT_Load_Glyph(handles_->face, glyph, FT_LOAD_NO_SCALE) == 0;
    return entry->second;
}

// Light hinting moves only level edges, so a glyph keeps the width that it was laid out with.
GlyphImage Font::draw(unsigned glyph, const GlyphManner& manner) const {
    const std::scoped_lock lock(mutex_);
    FT_Face face = handles_->face;
    const FT_Int32 flags = FT_LOAD_NO_BITMAP | (manner.hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
    if (FT_Set_Char_Size(face, 0, to_subpixels(manner.em), 72, 72) != 0 || FT_Load_Glyph(face, glyph, flags) != 0 ||
        face->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return {};
    restyle(face->glyph->outline, manner, manner.em * capital_ems_);
    return fill_outline(handles_->library.get(), face->glyph->outline);
}

}  // namespace argand::render
