#pragma once

#include <vector>

#include "argand/bullets/move.hpp"

namespace argand {

/// What a pattern has asked of its Screen. It is no part of a run's hash.
struct ScreenState {
    static constexpr double default_player_light = 80;
    static constexpr std::size_t max_lights = 1024;

    /// A number on its way from one value to another.
    struct Eased {
        double from = 0;
        double to = 0;
        int start = 0;
        int frames = 0;

        /// `time` is a frame, which need not be whole.
        [[nodiscard]] double at(double time) const;
        [[nodiscard]] double end() const { return static_cast<double>(start) + frames; }
        /// Sets out for `goal` on frame `now`, unless it is on its way there and will arrive in time.
        void head_for(double goal, int now, int duration);
    };

    /// All but the lights at places and bodies.
    struct Values {
        Eased speed{1, 1};
        Eased strongest_shake;
        Eased longest_shake;
        Eased turn;
        Eased flip_x;  ///< From 0 to 1, when it is turned over.
        Eased flip_y;
        Eased darkness;
        Eased player_light{default_player_light, default_player_light};
    };

    struct Light {
        Anchor at;
        Eased radius;
    };

    Values values;
    std::vector<Light> lights;  ///< Some may be out, or at bodies that have gone.
};

}  // namespace argand
