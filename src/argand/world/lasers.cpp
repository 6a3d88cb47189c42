#include "argand/world/lasers.hpp"

#include <algorithm>

#include "argand/world/laser_kinds.hpp"
#include "argand/world/world_state.hpp"

namespace argand {

void LaserState::set_phase(int frame) {
    const bool hits = frame >= live_from && harmful && alpha >= min_harmful_alpha;
    phase = frame >= fade_from ? Phase::fading : (hits ? Phase::live : Phase::warning);
}

std::string_view name_of(LaserState::Phase phase) {
    return phase == LaserState::Phase::warning ? "warning" : phase == LaserState::Phase::live ? "live" : "fading";
}

double length_of_line(std::span<const LaserNode> nodes) {
    double sum = 0;
    for (std::size_t i = 1; i < nodes.size(); ++i)
        if (!nodes[i].after_break) sum += distance(nodes[i - 1].pos, nodes[i].pos);
    return sum;
}

double gap_to_line(std::span<const LaserNode> nodes, const Hitbox& shape) {
    const Sweep at_rest{shape};
    double least = no_contact;
    for (std::size_t i = 0; i < nodes.size(); ++i)
        least = std::min(least, gap(at_rest, nodes[i == 0 || nodes[i].after_break ? i : i - 1].pos, nodes[i].pos));
    return least;
}

double distance_to_line(std::span<const LaserNode> nodes, cmplx point) {
    return gap_to_line(nodes, Hitbox{.offset = point});
}

std::span<const LaserState> Lasers::all() const {
    const auto& store = static_cast<const LaserStore&>(*this);
    return store.state_->shared.expose_player(), store.lasers_;
}

std::size_t Lasers::hits_now() const {
    const auto& store = static_cast<const LaserStore&>(*this);
    return store.state_->shared.expose_player(), store.touches_.hits;
}

std::size_t Lasers::grazes_now() const {
    const auto& store = static_cast<const LaserStore&>(*this);
    return store.state_->shared.expose_player(), store.touches_.grazes;
}

std::string_view Lasers::group_name(const LaserState& laser) const {
    if (laser.group == GroupId::none) return {};
    for (const auto& [name, group] : static_cast<const LaserStore&>(*this).state_->groups.names())
        if (group == laser.group) return name;
    return {};
}

}  // namespace argand
