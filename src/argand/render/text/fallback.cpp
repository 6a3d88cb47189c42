#include "argand/render/text/fallback.hpp"

#include <algorithm>
#include <array>

#include "argand/render/text/stock_fonts.hpp"

namespace argand::render {
namespace {

bool has_whole(const Font* font, const Cluster& cluster) {
    const auto has = [&](const CodePoint& point) { return is_invisible(point.value) || font->has(point.value); };
    return font && ((cluster.composed != 0 && font->has(cluster.composed)) || std::ranges::all_of(cluster.points, has));
}

bool has_base(const Font* font, const Cluster& cluster) { return font && font->has(cluster.points.front().value); }

// The second is opened only if the first will not do.
const Font* stock_font_that(bool (*has)(const Font*, const Cluster&), const Cluster& cluster) {
    std::array order{StockFont::general, StockFont::cjk};
    if (is_cjk(cluster.script)) std::ranges::reverse(order);
    for (const StockFont font : order)
        if (has(stock_font(font), cluster)) return stock_font(font);
    return nullptr;
}

}  // namespace

Fallback::Fallback(std::span<const Cluster> text, const Font* own_font, bool latin_in_font) : own_font_(own_font) {
    if (latin_in_font) in_font_.push_back(HB_SCRIPT_LATIN);
    for (const Cluster& cluster : text)
        if (cluster.kind == ClusterKind::letter && !stroke_letter(cluster.composed) && !needs_font(cluster.script))
            in_font_.push_back(cluster.script);
}

bool Fallback::needs_font(hb_script_t script) const { return std::ranges::count(in_font_, script) > 0; }

// Punctuation goes with the letters about it, but a figure such as "1:30" among ideographs is best kept whole.
bool Fallback::suits_strokes(const Cluster& cluster) const {
    if (cluster.is_right_to_left()) return false;
    if (cluster.kind == ClusterKind::digit || cluster.kind == ClusterKind::symbol) return true;
    return !needs_font(cluster.script) || (is_cjk(cluster.script) && cluster.composed < 0x80);
}

Face Fallback::face_for(const Cluster& cluster) const {
    if (cluster.composed == replacement_character || cluster.kind == ClusterKind::invisible) return {};
    if (has_whole(own_font_, cluster)) return {own_font_};
    const StrokeLetter* strokes = stroke_letter(cluster.composed);
    if (strokes && suits_strokes(cluster)) return {.strokes = strokes};
    if (const Font* font = stock_font_that(has_whole, cluster)) return {font};
    if (strokes) return {.strokes = strokes};
    return {has_base(own_font_, cluster) ? own_font_ : stock_font_that(has_base, cluster)};
}

}  // namespace argand::render
