#pragma once

#include <optional>
#include <string>
#include <vector>

#include "argand/assets/stock.hpp"
#include "argand/bullets/color.hpp"
#include "argand/game/character.hpp"
#include "argand/game/scoring.hpp"
#include "argand/game/stock.hpp"
#include "argand/math/cmplx.hpp"

namespace argand {

class World;

struct ShipState {
    enum class Life : std::uint8_t {
        flying,
        struck,     ///< Hit, but a bomb can still save it. Draw it.
        wrecked,    ///< Not on the field; the next ship is on its way.
        game_over,  ///< Not on the field, and there is no other.
    };

    Life life = Life::flying;
    int shield = 0;  ///< Frames left in which nothing can hit it.

    [[nodiscard]] bool on_field() const { return life == Life::flying || life == Life::struck; }
};

/// A bomb in progress. The stock one is a growing ring, inside which bullets are cancelled.
struct BombState {
    cmplx centre;
    int duration;  ///< Of the ring, in frames; 0 for a bomb that is a task.
    double radius = 0;
    int age = 0;
};

struct BossState {
    std::string name;
    cmplx pos;
    Color color;
    bool fighting = false;  ///< False as it arrives, speaks or leaves: show no health and no timer.
    double health = 1;      ///< What is left of this phase's, from 1 to 0.
    bool survival = false;  ///< This phase cannot be shot down, only outlasted.
    int frames_left = 0;    ///< On this phase's timer.
    int phases_left = 0;    ///< After this one.
    double alpha = 1;
    std::uint64_t actor = 0;  ///< Its id.
};

struct SpellState {
    std::string name;
    int age = 0;                ///< Frames since it was declared.
    std::int64_t bonus = 0;     ///< What capturing it now would give; 0 after a miss or a bomb.
    Sprite portrait{};          ///< For its cut-in, if it is seen.
    Color color{};              ///< Of that portrait's character.
    BackdropName background{};  ///< With the empty name, the stock figure is laid over the stage's.
};

/// A conversation in progress.
struct DialogueState {
    /// Whoever last spoke from one side of the field. The hero has the left.
    struct Speaker {
        std::string name;
        Sprite portrait;  ///< It may be unseen.
        Color color;      ///< Of the name, and of a portrait that is not of a file.
        int age = 0;      ///< Frames since this character came.
    };

    std::optional<Speaker> left{};
    std::optional<Speaker> right{};
    bool left_speaks = false;
    std::string text{};  ///< Empty between lines.
    int line_age = 0;    ///< In frames.
    int age = 0;
};

/// Words for the HUD to show over the field, fading in and out.
struct Caption {
    enum class Kind : std::uint8_t {
        title,   ///< Large and central: a stage's name, or a line of the ending.
        speech,  ///< Low on the field; `heading` is who speaks.
        result,  ///< High on the field: a card's or a stage's bonus.
    };

    Kind kind;
    std::string heading;  ///< Small, above the text; may be empty.
    std::string text;
    int duration;
    int age = 0;
};

/// Something that happened on this frame, for sounds and particles.
struct GameEvent {
    enum class Kind : std::uint8_t {
        // clang-format off
        shot, enemy_hit, enemy_destroyed, graze, pickup, power_up, extra_life, extra_bomb,
        bomb, ship_struck, ship_destroyed, ship_returns,
        boss_arrives, spell_declared, timer_warning, phase_ended, spell_captured, spell_failed, boss_destroyed,
        stage_cleared, bonus, line_spoken,
        // clang-format on
    };

    Kind kind;
    cmplx pos{};
    Color color{};
    std::int64_t points = 0;           ///< What it scored.
    const BulletType* type = nullptr;  ///< Of the enemy that was shot down, or of the item that was picked up.
};

/// One line of a stage's plan: a run of waves, or one phase of a boss.
struct Part {
    enum class Kind : std::uint8_t { waves, attack, spell };

    Kind kind;
    std::string name;  ///< The spell card's or the waves'; for a plain attack, the boss's.
};

/// What there is to show of a stage, beside the bodies in its world.
struct GameState {
    /// A line of the game's own in the HUD.
    struct Gauge {
        std::string name;
        std::optional<double> fill{};  ///< From 0 to 1. Without it there is no bar.
        std::string text{};
        Color color = colors::gold;
    };
    /// An actor that is in its casting pose.
    struct Cast {
        std::uint64_t actor;  ///< Its id.
        int since;            ///< The frame on which it began.
        int until;
    };

    std::string title;
    Background background = Background::plane;
    MusicName music = Theme::tide;  ///< What should be playing now. The empty name is silence.
    /// Known from frame 0. The parameters "from" and "to" count these from 1, and "card" counts the spells among them.
    std::vector<Part> parts;
    int part = 0;  ///< The one in play, counted from 1; 0 before the first.
    bool cleared = false;

    game::Scoring scoring;
    double collection_line = 0;  ///< Above this y the ship attracts every item, at full value.
    Sprite ship_sprite;
    Color ship_color;
    detail::Character hero;

    Stock stock;
    ShipState ship;
    std::optional<BombState> bomb;
    std::optional<BossState> boss;
    std::optional<SpellState> spell;
    std::vector<Caption> captions;  ///< At most one of each kind.
    std::vector<GameEvent> events;
    std::optional<DialogueState> dialogue;
    std::vector<Gauge> gauges;
    std::vector<Cast> casts;

    /// What a point item gives above the collection line.
    [[nodiscard]] std::int64_t point_value() const {
        return scoring.point_item + scoring.point_item_per_graze * stock.graze;
    }
};

/// Null unless the world's pattern has used a word of stage.hpp. Where no Session plays the world, as in `argand run`,
/// the player neither shoots nor dies, and `stock` and `ship` stay as they began.
[[nodiscard]] const GameState* game_state(const World& world);

}  // namespace argand
