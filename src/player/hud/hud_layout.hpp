#pragma once

#include <memory>
#include <span>

#include "player/hud/hud.hpp"

namespace argand::app {

/// A value as the HUD writes it.
struct Figure {
    std::string text;
    Color color = ink::plain;
};

struct Heading {
    std::string place;  ///< Such as "Practice · Stage 2".
    Difficulty difficulty;
    std::string title;
};

struct StageStatus {
    std::optional<Figure> best;
    Figure score;
    int lives;
    int bombs;
    Figure power;
    double power_units;
    Color power_color;
    Figure graze;
    Figure point_value;
    Figure captures;
    std::span<const GameState::Gauge> gauges;
};

struct CardStatus {
    std::string name;
    int age;
    Figure bonus;
    std::string history;
};

struct PatternStatus {
    Figure hits;
    Figure graze;
    Figure time;
    Figure bullets;
};

/// Puts each part of the HUD in its place. What the parts say is decided in hud.cpp.
class HudLayout {
public:
    virtual ~HudLayout() = default;

    virtual void heading(const Heading& heading) = 0;
    virtual void status(const StageStatus& status) = 0;
    virtual void status(const PatternStatus& status) = 0;
    virtual void boss(const BossState& boss, const std::optional<CardStatus>& card) = 0;
    /// Fills the boss's place while there is none.
    virtual void no_boss(double seconds) = 0;
    virtual void legend(const std::vector<Legend>& legend) = 0;
    virtual void playback(const Playback& playback) = 0;
    /// Where a notice goes: it grows upward from this rectangle of no height.
    [[nodiscard]] virtual Rect notice_foot() const = 0;
};

[[nodiscard]] std::unique_ptr<HudLayout> column_layout(Picture& picture);
[[nodiscard]] std::unique_ptr<HudLayout> bar_layout(Picture& picture);

// The parts that look alike in both.

inline constexpr int max_phase_stars = 7;

/// The place and the difficulty, at the two ends of a line.
void draw_heading_labels(Canvas& canvas, Point left, double width, const Heading& heading);
/// A key and its use, in a line that is at most so wide.
void draw_key(Canvas& canvas, Point left, const Legend& legend, double width);
[[nodiscard]] double width_of(const Legend& legend);
/// `count` icons of `type` in a row of slots that begins at `first`.
void draw_tokens(Canvas& canvas, Point first, double pitch, const BulletType& type, int count);
/// A short gauge for each whole unit of power; `first` is the first one's.
void draw_power(Canvas& canvas, Rect first, const StageStatus& status);
/// A star for each phase that is left, from `first` on.
void draw_phases(Canvas& canvas, Point first, double pitch, const BossState& boss);
/// With its history at the end.
void draw_card_name(Canvas& canvas, Rect plate, const CardStatus& card);
/// The gauge, with its time and state above it.
void draw_playback_bar(Canvas& canvas, Rect bar, const Playback& playback);

}  // namespace argand::app
