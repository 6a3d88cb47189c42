#include "argand/world/setup.hpp"

#include <fmt/format.h>

namespace argand {
namespace {

void require_range(const char* what, double value, double min, double max) {
    if (!(value >= min && value <= max))
        throw Error(fmt::format("{} must be from {} to {}, not {}", what, min, max, value));
}

void check_player(const PlayerSpec& spec, cmplx field) {
    require_range("the player's speed", spec.speed, 0.1, 64);
    require_range("the player's focused speed", spec.focused_speed, 0.1, 64);
    require_range("the player's margin", spec.margin, 0, std::min(field.real(), field.imag()) / 2 - 1);
    require_range("the player's hit radius", spec.hit_radius, 0, 256);
    require_range("the player's graze radius", spec.graze_radius, 0, 1024);
    if (spec.graze_radius > 0 && spec.graze_radius <= spec.hit_radius)
        throw Error(
            fmt::format("the player's graze radius must be more than its hit radius of {}, or 0 for no grazing, not {}",
                        spec.hit_radius, spec.graze_radius));
}

}  // namespace

Setup checked(Setup setup) {
    require_range("the field's width", setup.field.real(), min_field_side, max_field_side);
    require_range("the field's height", setup.field.imag(), min_field_side, max_field_side);
    check_player(setup.player_spec, setup.field);
    if (!is_finite(setup.origin) || !is_finite(setup.player))
        throw Error("the places of the origin and of the player must be finite");
    if (setup.bullet_limit < 1 || setup.bullet_limit > Setup::max_bullet_limit)
        throw Error(
            fmt::format("the bullet limit must be from 1 to {}, not {}", Setup::max_bullet_limit, setup.bullet_limit));
    setup.player = within_player_bounds(setup.player, setup.player_spec, setup.field);
    return setup;
}

Setup with_player_spec(Setup given, const PlayerSpec& proposal) {
    const auto take = [&](double PlayerSpec::* figure, bool fixed) {
        if (!fixed && given.player_spec.*figure == PlayerSpec{}.*figure) given.player_spec.*figure = proposal.*figure;
    };
    const PlayerFigures fixed = given.fixed_figures;
    take(&PlayerSpec::speed, fixed.speed);
    take(&PlayerSpec::focused_speed, fixed.focused_speed);
    take(&PlayerSpec::margin, fixed.margin);
    take(&PlayerSpec::hit_radius, fixed.hit_radius);
    take(&PlayerSpec::graze_radius, fixed.graze_radius);
    return given;
}

}  // namespace argand
