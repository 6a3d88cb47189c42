#pragma once

#include <optional>
#include <string>

#include "argand/assets/stock.hpp"
#include "argand/world/context.hpp"
#include "argand/world/player.hpp"

namespace argand::game {

/// Where a volley comes from: the ship, or one of its options.
struct Muzzle {
    Context ctx;
    cmplx pos;
    int power;  ///< In hundredths, from 100 to 400.
    bool focused;

    /// A shot of the player. It starts at the muzzle unless it has a `pos`, and deals its type's damage.
    Body shoot(const Shot& shot, Site site = {}) const;
};

/// The player's ship. Whatever is not given is the stock ship's.
struct Ship {
    /// Calls `volley` every `period` frames while fire is held. `{}` is no gun.
    struct Gun {
        void (*volley)(const Muzzle&);
        int period;

        Gun(void (*fire)(const Muzzle&) = nullptr, int every = 4) : volley(fire), period(every) {}
    };

    /// The satellites that follow the ship: one for each whole unit of power, up to `max`.
    struct Options {
        int max = 4;
        TypeRef type = gear::option;
        cmplx (*place)(int index, int count, bool focused) = arc;  ///< Relative to the ship.
        Gun fire{darts, 8};
    };

    /// A growing ring that cancels bullets. Times are in frames.
    struct Bomb {
        int duration = 120;
        int damage = 4;                 ///< To each enemy in the ring, on each frame.
        int shield = 180;               ///< How long nothing can hit the ship.
        std::optional<double> reach{};  ///< The ring's last radius. It covers the field, unless given.
    };

    /// What follows a hit. Times are in frames.
    struct Death {
        int bomb_window = 10;  ///< A bomb within this time saves the ship.
        int delay = 50;        ///< From the loss of a ship to the coming of the next.
        int shield = 210;      ///< How long nothing can hit the next.
        int bombs = 3;         ///< The next has at least so many.
        int power_lost = 60;   ///< In hundredths.
        int power_items = 8;   ///< How many the wreck drops.
    };

    std::string name = "Ship";
    Sprite sprite{SpriteName("ship"), {36, 32}};
    Color color = rgb(0x3c8cff);  ///< Tints the sprite.
    double speed = PlayerSpec{}.speed;
    double focused_speed = PlayerSpec{}.focused_speed;
    double margin = PlayerSpec{}.margin;
    double hit_radius = PlayerSpec{}.hit_radius;
    double graze_radius = PlayerSpec{}.graze_radius;
    Gun fire{bolts, 4};
    Options options{};
    Bomb bomb{};
    Death death{};

    [[nodiscard]] PlayerSpec spec() const { return {speed, focused_speed, margin, hit_radius, graze_radius}; }

    /// The stock ship's volley: a spread, or a column when focused. It grows at a power of 3.
    static void bolts(const Muzzle& muzzle);
    /// The stock options' volley: a dart that homes on the nearest enemy.
    static void darts(const Muzzle& muzzle);
    /// The stock options' places: an arc behind the ship, or close in front of it when it is focused.
    static cmplx arc(int index, int count, bool focused);
};

}  // namespace argand::game
