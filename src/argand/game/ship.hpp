#pragma once

#include <optional>
#include <string>

#include "argand/assets/stock.hpp"
#include "argand/game/character.hpp"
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
    /// While fire is held, it runs `task`, or calls `volley` every `period` frames. `{}` is no gun.
    struct Gun {
        void (*volley)(const Muzzle&) = nullptr;
        int period = 4;
        Task (*task)(Context) = nullptr;  ///< Its emitter is the ship, or the option.

        Gun(Task (*fire)(Context)) : task(fire) {}
        Gun(void (*fire)(const Muzzle&) = nullptr, int every = 4) : volley(fire), period(every) {}
        bool operator==(const Gun&) const = default;
    };

    /// The satellites that follow the ship: one for each whole unit of power, up to `max`.
    struct Options {
        int max = 4;
        TypeRef type = gear::option;
        cmplx (*place)(int index, int count, bool focused) = arc;  ///< Relative to the ship.
        Gun fire{darts, 8};
    };

    /// The stock bomb: a growing ring that cancels bullets. Times are in frames.
    struct Ring {
        int duration = 120;
        int damage = 4;                 ///< To each enemy in the ring, on each frame.
        std::optional<double> reach{};  ///< The ring's last radius. It covers the field, unless given.

        bool operator==(const Ring&) const = default;
    };

    /// What follows a hit. Times are in frames.
    struct Death {
        int bomb_window = 10;  ///< A bomb within this time saves the ship.
        int delay = 50;        ///< From the loss of a ship to the coming of the next.
        int shield = 210;      ///< How long nothing can hit the next.
        int bombs = 3;         ///< The next has at least so many.
        int power_lost = 60;   ///< In hundredths.
        int power_items = 8;   ///< How many the wreck drops.

        bool operator==(const Death&) const = default;
    };

    std::string name = "Ship";
    Sprite sprite{SpriteName("ship"), {36, 32}};
    std::optional<Color> color{};  ///< Tints the sprite. Unless given, one of a file is untinted, and any other blue.
    double speed = PlayerSpec{}.speed;
    double focused_speed = PlayerSpec{}.focused_speed;
    double margin = PlayerSpec{}.margin;
    double hit_radius = PlayerSpec{}.hit_radius;
    double graze_radius = PlayerSpec{}.graze_radius;
    Gun fire{bolts, 4};
    Options options{};
    Task (*bomb)(Context) = nullptr;  ///< In place of the ring. The bomb lasts until it and its children have returned.
    Ring ring{};
    int bomb_shield = 60;  ///< Nothing can hit the ship during a bomb, nor for so many frames after it.
    Death death{};
    Task (*task)(Context) = nullptr;  ///< It runs through each stage, and its emitter is the ship.
    detail::Character who{};          ///< Who flies it.
    std::string description{};        ///< For the menu of ships.

    [[nodiscard]] Color tint() const { return color.value_or(sprite.is_sheet() ? colors::white : rgb(0x3c8cff)); }
    [[nodiscard]] PlayerSpec spec() const { return {speed, focused_speed, margin, hit_radius, graze_radius}; }

    /// The stock ship's volley: a spread, or a column when focused. It grows at a power of 3.
    static void bolts(const Muzzle& muzzle);
    /// The stock options' volley: a dart that homes on the nearest enemy.
    static void darts(const Muzzle& muzzle);
    /// The stock options' places: an arc behind the ship, or close in front of it when it is focused.
    static cmplx arc(int index, int count, bool focused);
};

}  // namespace argand::game
