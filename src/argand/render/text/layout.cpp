#include "argand/render/text/layout.hpp"

#include <algorithm>
#include <array>

#include "argand/render/text/fallback.hpp"

namespace argand::render {
namespace {

constexpr double stroke_bearing = 0.725;

// Clusters that are shaped together. A stroke letter is a run by itself.
struct TextRun {
    std::span<const Cluster> clusters;
    Face face;

    [[nodiscard]] const Cluster& front() const { return clusters.front(); }
    [[nodiscard]] bool takes(const Cluster& cluster, const Face& its) const {
        return face.font && face.font == its.font && cluster.script == front().script && cluster.level == front().level;
    }
};

std::vector<TextRun> runs_of(std::span<const Cluster> clusters, const Fallback& fallback) {
    std::vector<TextRun> runs;
    runs.reserve(clusters.size());
    for (const Cluster& cluster : clusters)
        if (const Face face = fallback.face_for(cluster); !runs.empty() && runs.back().takes(cluster, face))
            runs.back().clusters = {&runs.back().front(), &cluster + 1};
        else
            runs.push_back({{&cluster, 1}, face});
    return runs;
}

// Rule L2 of Unicode's annex 9.
void put_in_visual_order(std::vector<TextRun>& runs) {
    for (const int level : {2, 1}) {
        const auto is_within = [&](const TextRun& run) { return run.front().level >= level; };
        for (auto first = runs.begin(); (first = std::find_if(first, runs.end(), is_within)) != runs.end();) {
            const auto end = std::find_if_not(first, runs.end(), is_within);
            std::reverse(first, end);
            first = end;
        }
    }
}

// Japanese, Chinese and Korean draw some of the same ideographs differently.
std::string_view language_of(std::span<const Cluster> text, std::string_view chosen) {
    for (const Cluster& cluster : text) {
        if (cluster.script == HB_SCRIPT_HIRAGANA || cluster.script == HB_SCRIPT_KATAKANA) return "ja";
        if (cluster.script == HB_SCRIPT_HANGUL) return "ko";
    }
    return chosen;
}

// Spacing would tear apart the letters of these.
bool is_joined(hb_script_t script) {
    constexpr std::array joined{HB_SCRIPT_ARABIC,     HB_SCRIPT_SYRIAC,  HB_SCRIPT_NKO,     HB_SCRIPT_MONGOLIAN,
                                HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI, HB_SCRIPT_GURMUKHI};
    return std::ranges::count(joined, script) > 0;
}

ShapingBuffer shaped(const TextRun& run, std::string_view language, bool spaced) {
    ShapingBuffer buffer(hb_buffer_create());
    hb_buffer_set_content_type(buffer.get(), HB_BUFFER_CONTENT_TYPE_UNICODE);
    for (const Cluster& cluster : run.clusters)
        for (const CodePoint& point : cluster.points)
            hb_buffer_add(buffer.get(), point.value, static_cast<unsigned>(cluster.points.front().byte));
    hb_buffer_set_script(buffer.get(), run.front().script);
    hb_buffer_set_direction(buffer.get(), run.front().is_right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_language(buffer.get(), hb_language_from_string(language.data(), static_cast<int>(language.size())));
    const std::array<hb_feature_t, 2> features{{{HB_TAG('t', 'n', 'u', 'm'), 1, 0, HB_FEATURE_GLOBAL_END},
                                                {HB_TAG('l', 'i', 'g', 'a'), 0, 0, HB_FEATURE_GLOBAL_END}}};
    hb_shape(run.face.font->shaper(), buffer.get(), features.data(), spaced && !is_joined(run.front().script) ? 2 : 1);
    return buffer;
}

// Each of these adds to the right of a line, whose `gaps` meanwhile count one after its last cluster too.

void advance(TextLine& line, std::size_t byte, double width, bool is_set_apart) {
    if (line.advances.empty() || line.advances.back().byte != byte) line.advances.push_back({byte, 0, 0});
    line.advances.back().width += width;
    line.width += width;
    if (is_set_apart) ++line.advances.back().gaps, ++line.gaps;
}

void add_strokes(TextLine& line, const StrokeLetter& letter, std::size_t byte) {
    const double width = letter.width + 2 * (regular_half_stroke + stroke_bearing);
    const PlacedGlyph middle{.x = line.width + width / 2, .gaps = line.gaps, .byte = byte};
    if (letter.glyph) line.glyphs.emplace_back(middle).strokes = letter.glyph;
    if (letter.accent) {
        line.glyphs.emplace_back(middle).strokes = letter.accent;
        line.glyphs.back().lift = letter.lift;
    }
    advance(line, byte, width, true);
}

// Glyph 0 comes of a mark that the font of its letter lacks.
void add_shaped(TextLine& line, const TextRun& run, hb_buffer_t* buffer) {
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    const double unit = capital_height / run.face.font->capital_units();
    for (unsigned i = 0; i < count; ++i) {
        if (glyphs[i].codepoint != 0)
            line.glyphs.push_back({nullptr, run.face.font, glyphs[i].codepoint, line.width + places[i].x_offset * unit,
                                   places[i].y_offset * unit, line.gaps, glyphs[i].cluster});
        const bool ends_cluster = i + 1 == count || glyphs[i + 1].cluster != glyphs[i].cluster;
        advance(line, glyphs[i].cluster, places[i].x_advance * unit, ends_cluster && !is_joined(run.front().script));
    }
}

void note_missing(TextLine& line, const TextRun& run) {
    const Font* font = run.face.font;
    for (const Cluster& cluster : run.clusters)
        for (const CodePoint& point : font ? cluster.points : cluster.points.first(1))
            if (!is_invisible(point.value) && !(font && (font->has(point.value) || font->has(cluster.composed))))
                line.missing.push_back(point.value);
}

void add_run(TextLine& line, const TextRun& run, std::string_view language, bool spaced) {
    const std::size_t byte = run.front().points.front().byte;
    if (run.face.strokes) return add_strokes(line, *run.face.strokes, byte);
    if (run.front().kind == ClusterKind::invisible) return advance(line, byte, 0, false);
    note_missing(line, run);
    if (!run.face.font) return add_strokes(line, *stroke_letter(U'□'), byte);
    add_shaped(line, run, shaped(run, language, spaced).get());
}

// A line of stroke letters is exactly as wide as its ink.
void trim_ends(TextLine& line, const TextRun& left, const TextRun& right) {
    const auto bearing = [](const TextRun& run) {
        return run.face.font || run.front().kind == ClusterKind::invisible ? 0 : stroke_bearing;
    };
    for (PlacedGlyph& glyph : line.glyphs) glyph.x -= bearing(left);
    line.width -= bearing(left) + bearing(right);
    line.gaps = std::max(0, line.gaps - 1);
}

bool is_plain_space(char32_t code) { return code == '\t' || code == '\n' || code == 0xa0 || code == 0x2028; }

}  // namespace

TextLine lay_out(std::string_view text, const Typeface& typeface, LineOptions options) {
    std::vector<CodePoint> points = decode_utf8(text);
    if (points.empty()) return {};
    for (CodePoint& point : points) point.value = is_plain_space(point.value) ? U' ' : point.value;
    const std::vector<Cluster> clusters = clusters_of(points);
    const Fallback fallback(clusters, typeface.font.get(), options.latin_in_font);
    std::vector<TextRun> runs = runs_of(clusters, fallback);
    put_in_visual_order(runs);

    TextLine line{.latin_in_font = fallback.needs_font(HB_SCRIPT_LATIN), .font = typeface.font};
    line.glyphs.reserve(clusters.size());
    line.advances.reserve(clusters.size());
    const std::string_view language = language_of(clusters, typeface.language);
    for (const TextRun& run : runs) add_run(line, run, language, options.spaced);
    trim_ends(line, runs.front(), runs.back());
    std::ranges::sort(line.advances, {}, &Advance::byte);
    return line;
}

}  // namespace argand::render
