#include "argand/render/text/clusters.hpp"

#include <algorithm>

namespace argand::render {
namespace {

bool is_mark(char32_t code) {
    const hb_unicode_general_category_t category = category_of(code);
    return category >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
           category <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK;
}

bool is_script(hb_script_t script) {
    return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN;
}

ClusterKind kind_of(char32_t code) {
    const hb_unicode_general_category_t category = category_of(code);
    if (is_invisible(code)) return ClusterKind::invisible;
    if (category == HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER) return ClusterKind::digit;
    if (is_script(script_of(code))) return ClusterKind::letter;
    const bool is_punctuation = category >= HB_UNICODE_GENERAL_CATEGORY_CONNECT_PUNCTUATION &&
                                category <= HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION;
    return is_punctuation || category == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR ? ClusterKind::punctuation
                                                                                     : ClusterKind::symbol;
}

// Takes `code` into the cluster, if it belongs there.
bool extend(Cluster& cluster, char32_t code) {
    if (code < 0x300) return false;
    hb_codepoint_t both = 0;
    const bool composes = hb_unicode_compose(hb_unicode_funcs_get_default(), cluster.composed, code, &both) != 0;
    if (!composes && !is_mark(code) && code != 0x200c && code != 0x200d) return false;
    cluster.points = {cluster.points.data(), cluster.points.size() + 1};
    if (!is_invisible(code)) cluster.composed = composes ? both : 0;
    return true;
}

void spread_scripts(std::span<Cluster> clusters) {
    const auto first = std::ranges::find_if(clusters, is_script, &Cluster::script);
    hb_script_t script = first == clusters.end() ? HB_SCRIPT_LATIN : first->script;
    for (Cluster& cluster : clusters) script = cluster.script = is_script(cluster.script) ? cluster.script : script;
}

bool runs_leftwards(hb_script_t script) { return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL; }

bool is_strong(const Cluster& cluster) {
    return cluster.kind == ClusterKind::letter || cluster.kind == ClusterKind::digit;
}

// The neutral clusters between two strong ones, of which a lone separator between digits is a part of the number.
int level_between(const Cluster& before, const Cluster& after, int base) {
    const bool in_number = before.kind == ClusterKind::digit && after.kind == ClusterKind::digit &&
                           &after - &before == 2 && std::u32string_view(U".,:/+-").contains((&before)[1].composed);
    if (in_number) return before.level;
    if (runs_leftwards(before.script) != runs_leftwards(after.script)) return base;
    return runs_leftwards(before.script) ? 1 : 2 * base;
}

// The implicit rules of annex 9, with no explicit embeddings. A digit has the script of the letters before it.
void assign_levels(std::span<Cluster> clusters) {
    if (std::ranges::none_of(clusters, runs_leftwards, &Cluster::script)) return;
    const int base = runs_leftwards(clusters.front().script) ? 1 : 0;
    Cluster* before = nullptr;
    for (Cluster& cluster : clusters) {
        cluster.level = base;
        if (!is_strong(cluster)) continue;
        cluster.level = !runs_leftwards(cluster.script) ? 2 * base : cluster.kind == ClusterKind::digit ? 2 : 1;
        if (before)
            for (Cluster& neutral : std::span(before + 1, &cluster))
                neutral.level = level_between(*before, cluster, base);
        before = &cluster;
    }
}

}  // namespace

std::vector<Cluster> clusters_of(std::span<const CodePoint> text) {
    std::vector<Cluster> clusters;
    clusters.reserve(text.size());
    for (const CodePoint& point : text)
        if (clusters.empty() || !extend(clusters.back(), point.value))
            clusters.push_back({{&point, 1}, point.value, kind_of(point.value), script_of(point.value)});
    spread_scripts(clusters);
    assign_levels(clusters);
    return clusters;
}

bool is_invisible(char32_t code) {
    const hb_unicode_general_category_t category = category_of(code);
    const bool selects_variant = (code >= 0xfe00 && code <= 0xfe0f) || (code >= 0xe0100 && code <= 0xe01ef);
    return selects_variant || category == HB_UNICODE_GENERAL_CATEGORY_CONTROL ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

bool is_cjk(hb_script_t script) {
    return script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA || script == HB_SCRIPT_KATAKANA ||
           script == HB_SCRIPT_HANGUL || script == HB_SCRIPT_BOPOMOFO;
}

}  // namespace argand::render
